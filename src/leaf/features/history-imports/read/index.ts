import { isUtf8 } from "node:buffer";
import { deflateRawSync } from "node:zlib";
import { IMPORT_LIMITS, megabytes } from "#domain/history/limits.ts";
import { Refusal } from "#domain/refusal.ts";
import { quoted, refuseFile } from "#domain/sheets/sheet.ts";
import { archiveOfSave } from "#domain/tdd/archive.ts";
import { digestOf } from "#leaf/platform/http/files.ts";
import { decode } from "#leaf/platform/sheets/decode.ts";
import { readArchive } from "./archive-file.ts";
import { parseLiteral } from "./literal.ts";
import { readPrizeXml } from "./prize-xml.ts";
import { contentOf, type FileContent, type Reading, type ReadOptions } from "./reading.ts";
import { unpack, type Given } from "./unpack.ts";

type Read = FileContent & { warnings?: string[] };

const FOREIGN =
  "It is not a Tournament Director save, a list of players, a file of prize levels or an export of Felt's";

function textOf(bytes: Buffer, { codePage }: ReadOptions): { text: string; isLegacy: boolean } {
  const { text, warnings } = decode(bytes);
  const isLegacy = warnings.length > 0 && !isUtf8(bytes);
  return {
    isLegacy,
    text: isLegacy && codePage !== "windows-1252" ? new TextDecoder(codePage).decode(bytes) : text,
  };
}

function requireSize({ length }: Uint8Array, limit: number): void {
  if (length > limit) refuseFile(`It is larger than the limit of ${megabytes(limit)}.`);
}

/** Told apart by content, except for lists of players, which can begin with anything. Null if it is none of them. */
function read(name: string, bytes: Buffer, digest: string, options: ReadOptions): Read | null {
  if (bytes.length === 0) refuseFile("It is empty. Check that it was saved.");
  requireSize(bytes, IMPORT_LIMITS.fileBytes);
  const start = decode(bytes.subarray(0, 2048)).text.trimStart();
  const isJson = /^\{\s*"(?![VTL]")/.test(start);
  if (isJson) {
    const archive = readArchive(decode(bytes).text);
    return archive && contentOf("archive", archive);
  }
  if (!/^[{<]/.test(start)) return /\.(csv|tsv|xlsx)$/i.test(name) ? { kind: "players" } : null;

  requireSize(bytes, IMPORT_LIMITS.saveBytes);
  const { text, isLegacy } = textOf(bytes, options);
  if (start.startsWith("<")) {
    const levels = /<prizelevel\b/i.test(text) ? readPrizeXml(name, text) : null;
    return levels && { kind: "payouts", ...levels };
  }
  const { archive, warnings } = archiveOfSave(parseLiteral(text), { name, digest }, options);
  const example = isLegacy && archive.players.find((player) => /[^ -~]/.test(player.name))?.name;
  if (example)
    warnings.push(
      `It was read as ${options.codePage}. If ${quoted(example)} is misspelt, choose another alphabet.`,
    );
  return { ...contentOf("save", archive), warnings };
}

/** The worker's job. A file that cannot be read is named with its fault, and costs the others nothing. */
export function readHistory(files: Given[], options: ReadOptions): Reading[] {
  const readings: Reading[] = [];
  const fail = (name: string, problem: string): unknown =>
    readings.push({ kind: "failed", name, problem, warnings: [], digest: "", packed: new Uint8Array() });

  for (const file of unpack(files)) {
    const { name } = file;
    if ("problem" in file) {
      fail(name, file.problem);
      continue;
    }
    const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
    const digest = digestOf(bytes);
    try {
      const content = read(name, bytes, digest, options);
      if (content)
        readings.push({
          warnings: [],
          ...content,
          name,
          digest,
          packed: new Uint8Array(deflateRawSync(bytes)),
        });
      // A backup also holds that program's own settings, which are no fault.
      else if (!file.isPacked || /\.tdt$/i.test(name))
        fail(name, `${FOREIGN}: line 1 begins ${quoted(bytes.toString("latin1", 0, 20))}.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fail(name, error.code === "invalid_request" ? `It cannot be read. ${error.message}` : error.message);
    }
  }
  return readings;
}
