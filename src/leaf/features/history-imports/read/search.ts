import { isUtf8 } from "node:buffer";
import { inflateRawSync } from "node:zlib";
import { unzipSync } from "fflate";
import { CODE_PAGES } from "#domain/history/limits.ts";
import { decode } from "#leaf/platform/sheets/decode.ts";

/** Escapes, as saves, JSON and XML write them. */
const unescaped = (text: string): string =>
  text
    .replace(
      /\\u([\da-f]{4})|&#x([\da-f]{1,4});|&#(\d{1,5});/gi,
      (_, unit?: string, hex?: string, decimal?: string) =>
        String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(unit ?? hex ?? "", 16)),
    )
    .replace(/\\[nrt]|&\w+;/g, " ");

/** Each way in which an import may have read it. */
function* readingsOf(bytes: Buffer): Generator<string> {
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04") {
    const parts = unzipSync(bytes, { filter: ({ name }) => name.endsWith(".xml") });
    yield Object.values(parts)
      .map((part) => Buffer.from(part).toString())
      .join("\n");
    return;
  }
  yield decode(bytes).text;
  if (!isUtf8(bytes)) for (const page of CODE_PAGES) yield new TextDecoder(page).decode(bytes);
}

/** Searches a kept file. One that cannot be read counts as being about them. */
export function isFileAbout(packed: Buffer, isIn: (text: string) => boolean): boolean {
  try {
    for (const text of readingsOf(inflateRawSync(packed))) if (isIn(unescaped(text))) return true;
    return false;
  } catch {
    return true;
  }
}
