import { Refusal } from "../../refusal.ts";
import { columnLetter, holdsEmail, quoted } from "../../sheets/sheet.ts";
import type { Table, TableRow } from "../../sheets/table.ts";
import { validate } from "../../validation.ts";
import { inWords } from "../../words.ts";
import { detailsSchema, type Details } from "../details.ts";
import type { Field } from "./fields.ts";

export type PlayerRow = { line: number; details: Details } | { line: number; name: string; reason: string };

/** What spreadsheets and databases write for nothing. */
const NOTHING = /^([-–—?.]+|n\/a|#n\/a|#(ref|value|name|null|num)[!?]|\\N)$/i;
/** Each of these is also somebody's name, so in a name it stays. */
const NO_VALUE = /^(NULL|null|None|NaN|nan|NA)$/;
const NO_CONTACT = /^(na|none|null|nil|no|unknown|no e?-?mail|0|ingen|keine?)$/i;
const NAME_FIELDS: Field[] = ["name", "firstName", "lastName", "lastFirst"];

function valueOf(cell: string, field: Field): string {
  if (NOTHING.test(cell) || (NAME_FIELDS.includes(field) ? cell === "NULL" : NO_VALUE.test(cell))) return "";
  if ((field === "email" || field === "phone") && NO_CONTACT.test(cell)) return "";
  return field === "notes" ? cell : cell.replace(/\s*\n\s*/g, " ");
}

/** "Berg, Ann" as "Ann Berg", and "Berg, Ann, Jr." as "Ann Berg Jr.". */
function turned(lastFirst: string): string {
  const [last, first, ...rest] = lastFirst.split(",").map((part) => part.trim());
  return [first, last, ...rest].filter(Boolean).join(" ");
}

function reasonFor(refusal: Refusal, details: Details): string {
  const { path = "", message = "" } = refusal.facts.faults?.[0] ?? {};
  const [field = "", index] = path.split(".");
  const custom = index === undefined ? undefined : details.customFields?.[Number(index)];
  const value = custom?.value ?? details[field as keyof Details];
  const subject = [
    custom ? quoted(custom.label) : inWords(field),
    typeof value === "string" && !custom && quoted(value),
  ];
  return `The ${subject.filter(Boolean).join(" ")} ${message.charAt(0).toLowerCase()}${message.slice(1)}`;
}

function faultOf({ name, phone }: Details): string | undefined {
  if (!name) return "It has no name.";
  if (holdsEmail(name)) return `The name ${quoted(name)} holds an email address.`;
  if (name.includes("\ufffd")) return `The name ${quoted(name)} has lost a letter; type it again.`;
  if (phone && /^\d([.,]\d+)?e\+?\d+$/i.test(phone))
    return `A spreadsheet has shortened the phone to ${quoted(phone)}; format that column as text and type it again.`;
  return undefined;
}

export function readRows({ header, rows }: Table, fields: Field[]): PlayerRow[] {
  const columnsOf = (wanted: Field): number[] =>
    fields.flatMap((field, column) => (field === wanted ? [column] : []));
  const columns = new Map(fields.map((field) => [field, columnsOf(field)]));
  const labels = fields.map((_, column) =>
    (header?.cells[column] || `Column ${columnLetter(column)}`)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .slice(0, 40)
      .replace(/\p{Cs}/u, ""),
  );

  function detailsOf({ cells }: TableRow): Details {
    const all = (field: Field): string[] =>
      (columns.get(field) ?? []).flatMap((column) => valueOf(cells[column] ?? "", field) || []);
    const one = (field: Field): string | undefined => all(field)[0];
    const parts = [...all("firstName"), ...all("middleName"), ...all("lastName")].join(" ");
    const nickname = one("nickname");
    const name = one("name") ?? (turned(one("lastFirst") ?? "") || parts || (nickname ?? ""));
    const customFields = (columns.get("custom") ?? [])
      .map((column) => ({ label: labels[column] ?? "", value: valueOf(cells[column] ?? "", "custom") }))
      .filter(({ value }) => value);
    return {
      name,
      nickname: nickname === name ? undefined : nickname,
      email: one("email")
        ?.replace(/^[^<@]*<([^<>]+)>$/, "$1")
        .replace(/^mailto:|[,;]$/gi, ""),
      phone: one("phone")?.replace(/^(\d+)[.,]0$/, "$1"),
      notes: all("notes").join("\n") || undefined,
      customFields: customFields.length > 0 ? customFields : undefined,
    };
  }

  return rows.map((row) => {
    const details = detailsOf(row);
    const rejected = (reason: string): PlayerRow => ({
      line: row.line,
      name: details.name.slice(0, 80),
      reason,
    });
    const fault = row.fault ?? faultOf(details);
    if (fault) return rejected(fault);
    try {
      return { line: row.line, details: validate(detailsSchema, details) };
    } catch (error) {
      if (error instanceof Refusal) return rejected(reasonFor(error, details));
      throw error;
    }
  });
}
