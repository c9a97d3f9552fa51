import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import { quoted } from "#domain/sheets/sheet.ts";

/** Bytes 0x80 to 0x9F. Some versions of Node's TextDecoder read them as Latin-1, where they are control characters. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function utf16Order(bytes: Buffer): "little" | "big" | undefined {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "fffe") return "little";
  if (mark === "feff") return "big";
  // With no mark, the high bytes give it away: in an alphabet they are nearly all tiny.
  const start = bytes.subarray(0, 2048);
  const tiny = (parity: number): number => start.filter((byte, at) => at % 2 === parity && byte < 7).length;
  const [even, odd] = [tiny(0), tiny(1)];
  if (!start.includes(0) || Math.max(even, odd) < start.length / 16) return undefined;
  return odd > even * 3 ? "little" : even > odd * 3 ? "big" : undefined;
}

/** Line by line, because a file that two programs have added to can hold both encodings. */
function decodeLegacy(bytes: Buffer): { text: string; warnings: string[] } {
  let example = "";
  const text = bytes.toString("latin1").replace(/[^\r\n]+/g, (line) => {
    const raw = Buffer.from(line, "latin1");
    if (isUtf8(raw)) return raw.toString();
    const read = line.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
    example ||= read.split(/[\s,;|"]/).find((word) => /[^ -~]/.test(word)) ?? "";
    return read;
  });
  const warning = `The file was read as Windows-1252; if ${quoted(example)} is misspelt, save it as CSV UTF-8.`;
  return { text, warnings: example ? [warning] : [] };
}

function decodeAny(bytes: Buffer): { text: string; warnings: string[] } {
  const order = utf16Order(bytes);
  if (!order) return isUtf8(bytes) ? { text: bytes.toString(), warnings: [] } : decodeLegacy(bytes);
  const units = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)));
  return { text: (order === "big" ? units.swap16() : units).toString("utf16le"), warnings: [] };
}

/** The file's text, with "\n" for every line break. */
export function decode(bytes: Buffer): { text: string; warnings: string[] } {
  const { text, warnings } = decodeAny(bytes.subarray(bytes.toString("hex", 0, 3) === "efbbbf" ? 3 : 0));
  // Text from a terminal has colour codes, joined files have a mark in the middle, and old programs end with Ctrl+Z.
  const plain = stripVTControlCharacters(text).replaceAll("\ufeff", "").replaceAll("\x1a", "");
  return { text: plain.replace(/\r\r\n|\r\n?/g, "\n"), warnings };
}
