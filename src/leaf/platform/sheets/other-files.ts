import { refuseFile } from "#domain/sheets/sheet.ts";

const SAVE = "save it as .xlsx or CSV";

const NOT_A_SHEET = `The file is not a CSV, TSV or .xlsx file; open the list in a spreadsheet and ${SAVE}.`;

const SIGNATURES: [RegExp, string][] = [
  // A workbook with a password has the same container as the old format.
  [
    /^\xd0\xcf.\xe0\xa1\xb1/,
    `The file is an old .xls workbook or has a password; open it in Excel and ${SAVE}, with no password.`,
  ],
  [/^%PDF-/, `The file is a PDF; go back to the list that it was made from and ${SAVE}.`],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/,
    `The file is a picture; type the list into a spreadsheet and ${SAVE}.`,
  ],
];

const TEXTS: [RegExp, string][] = [
  [
    /^\s*<(\?xml|!doctype|!--|html|head|meta|table|body)/i,
    `The file is a web page or XML; open it in a spreadsheet and ${SAVE}.`,
  ],
  [/^\s*BEGIN:VCARD/i, "The file holds vCards; export the contacts as CSV."],
  [/^\s*(\{\\rtf|\[\s*[{["]|\{\s*"?\w+"?\s*:)/, NOT_A_SHEET],
];

const ARCHIVES: [RegExp, string][] = [
  [/^content\.xml$/, `The file is an OpenDocument (.ods) file; open it in LibreOffice and ${SAVE}.`],
  [
    /\.iwa$|(^|\/)Index\.zip$/,
    "The file is from Apple Numbers; choose File, Export To, and then Excel or CSV.",
  ],
  [/^xl\/workbook\.bin$/, `The file is a binary .xlsb workbook; open it in Excel and ${SAVE}.`],
  [/^word\//, `The file is a Word document; paste the list into a spreadsheet and ${SAVE}.`],
];

export const isZip = (bytes: Buffer): boolean => bytes.toString("hex", 0, 4) === "504b0304";

function refuseFirst(kinds: [RegExp, string][], texts: string[]): void {
  const kind = kinds.find(([pattern]) => texts.some((text) => pattern.test(text)));
  if (kind) refuseFile(kind[1]);
}

export function refuseOtherBytes(bytes: Buffer): void {
  refuseFirst(SIGNATURES, [bytes.toString("latin1", 0, 8)]);
}

export function refuseOtherText(text: string): void {
  const start = text.slice(0, 4096);
  // A stray control character spoils one row; a run of them is not text.
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > Math.max(2, start.length / 50)) refuseFile(NOT_A_SHEET);
  refuseFirst(TEXTS, [start]);
}

export function refuseOtherArchive(names: string[]): never {
  refuseFirst(ARCHIVES, names);
  refuseFile("The file is a ZIP archive; unpack it and choose the list inside.");
}
