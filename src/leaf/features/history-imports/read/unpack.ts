import { Unzip, UnzipInflate } from "fflate";
import { IMPORT_LIMITS, isImportable, megabytes } from "#domain/history/limits.ts";
import { figure } from "#domain/sheets/sheet.ts";

export interface Given {
  name: string;
  bytes: Uint8Array;
}

/** `isPacked`: it came in a ZIP, beside whatever else was there. */
export type Unpacked = (Given & { isPacked: boolean }) | { name: string; problem: string };

/** Deflate expands at most a thousandfold, so this bounds what one step can take before the limit is checked. */
const STEP_BYTES = 16 * 1024;

class TooMuch extends Error {}

const isZip = ({ name, bytes }: Given): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && !/\.xlsx$/i.test(name);

/** Opens each ZIP among the files. What counts is what really comes out, whatever sizes the ZIP declares. */
export function* unpack(files: Iterable<Given>): Generator<Unpacked> {
  const left = { bytes: IMPORT_LIMITS.totalBytes, files: IMPORT_LIMITS.files };

  function entriesOf({ name: zipName, bytes }: Given): Unpacked[] {
    const entries: Unpacked[] = [];
    const spent = { bytes: 0, files: 0 };
    const unzip = new Unzip((file) => {
      const name = `${zipName}/${file.name.replaceAll("\\", "/").slice(-300)}`;
      if (!isImportable(file.name)) return;
      if (++spent.files > left.files)
        throw new TooMuch(`It takes the import past ${figure(IMPORT_LIMITS.files)} files. Split it.`);
      const at =
        entries.push({ name, problem: "It is damaged or cut short inside its ZIP, or has a password." }) - 1;
      const chunks: Uint8Array[] = [];
      let isDamaged = false;
      file.ondata = (error, chunk, isLast) => {
        isDamaged ||= error !== null;
        if (isDamaged) return;
        spent.bytes += chunk.length;
        chunks.push(chunk);
        if (isLast) entries[at] = { name, bytes: Buffer.concat(chunks.splice(0)), isPacked: true };
      };
      // Stored, or deflated: a ZIP of another kind would stop the whole stream.
      if (file.compression === 0 || file.compression === 8) file.start();
    });
    unzip.register(UnzipInflate);
    try {
      for (let at = 0; at < bytes.length; at += STEP_BYTES) {
        unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
        if (spent.bytes > left.bytes)
          throw new TooMuch(
            `It unpacks to more than the ${megabytes(IMPORT_LIMITS.totalBytes)} that one import may hold. Split it.`,
          );
      }
    } catch (error) {
      if (error instanceof TooMuch) return [{ name: zipName, problem: error.message }];
      entries.push({
        name: zipName,
        problem: "The ZIP is damaged or cut short. The files before the fault were read.",
      });
    } finally {
      // Spent even on one that is refused, or a folder of such would take for ever.
      left.bytes -= Math.min(spent.bytes, left.bytes);
      left.files -= Math.min(spent.files, left.files);
    }
    return entries.length > 0
      ? entries
      : [{ name: zipName, problem: "It holds no saves, player lists or prize levels." }];
  }

  function* open(file: Unpacked, depth: number): Generator<Unpacked> {
    if ("problem" in file || !isZip(file)) yield file;
    else if (depth >= IMPORT_LIMITS.zipDepth)
      yield { name: file.name, problem: "It is a ZIP inside a ZIP inside a ZIP. Unpack it first." };
    else for (const entry of entriesOf(file)) yield* open(entry, depth + 1);
  }

  for (const file of files) yield* open({ ...file, isPacked: false }, 0);
}
