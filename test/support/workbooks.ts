import { strToU8, zipSync } from "fflate";
import { columnLetter } from "#domain/sheets/sheet.ts";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export function zipOf(parts) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))),
  );
}

/** An xlsx file. Each sheet is `{ name, rows, isHidden, isChart }`; `parts` replaces files of the archive. */
export function workbookOf(sheets, parts = {}) {
  const strings = [];
  const cell = (value, at) => {
    if (value === "") return "";
    if (typeof value === "number") return `<c r="${at}"><v>${value}</v></c>`;
    return `<c r="${at}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, columnLetter(column) + (index + 1))).join("")}</row>`;
  const each = (write) => sheets.map((sheet, index) => write(sheet, index + 1));
  const tabs = each(
    ({ name, isHidden }, id) =>
      `<sheet name="${name}" sheetId="${id}"${isHidden ? ' state="hidden"' : ""} r:id="rId${id}"/>`,
  );
  const links = each(
    ({ isChart }, id) =>
      `<Relationship Id="rId${id}" Type="${RELATIONS}/${isChart ? "chartsheet" : "worksheet"}" Target="worksheets/sheet${id}.xml"/>`,
  );
  const grids = each(({ rows }, id) => [
    `xl/worksheets/sheet${id}.xml`,
    `<worksheet ${MAIN}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
  ]);
  return zipOf({
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="strings" Type="${RELATIONS}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${strings.map((text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`).join("")}</sst>`,
    ...Object.fromEntries(grids),
    ...parts,
  });
}
