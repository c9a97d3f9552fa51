import { refuseFile, SHEET_LIMITS, type Sheet } from "#domain/sheets/sheet.ts";
import type { HeadingWeight } from "#domain/sheets/table.ts";
import { decode } from "./decode.ts";
import { isZip, refuseOtherBytes, refuseOtherText } from "./other-files.ts";

function checkFileSize(bytes: number): void {
  if (bytes > SHEET_LIMITS.fileBytes)
    refuseFile(`The file is larger than the limit of ${SHEET_LIMITS.fileBytes / 2 ** 20} MB; split it.`);
}

async function sheetsOf(bytes: Buffer, weigh: HeadingWeight): Promise<Sheet[]> {
  if (isZip(bytes)) return (await import("./workbook.ts")).readWorkbook(bytes);
  refuseOtherBytes(bytes);
  const { text, warnings } = decode(bytes);
  refuseOtherText(text);
  const { readDelimited } = await import("./delimited.ts");
  return [{ name: null, rows: readDelimited(text, weigh), warnings }];
}

/**
 * Reads CSV, TSV or xlsx, told apart by content, into the sheets that hold something.
 * A big file takes seconds, so a server calls this in a worker.
 */
export async function readSheets(file: Uint8Array, weigh: HeadingWeight): Promise<[Sheet, ...Sheet[]]> {
  checkFileSize(file.length);
  const sheets = await sheetsOf(Buffer.from(file.buffer, file.byteOffset, file.length), weigh);
  const [first, ...others] = sheets.filter(({ rows }) => rows.length > 0);
  return first ? [first, ...others] : refuseFile("The file is empty; check that it was saved.");
}
