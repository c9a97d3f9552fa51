import * as z from "zod";
import { SHEET_LIMITS } from "../../sheets/sheet.ts";

/** What a column can be read as. */
export const FIELDS = [
  "name",
  "firstName",
  "middleName",
  "lastName",
  "lastFirst",
  "nickname",
  "email",
  "phone",
  "notes",
  "custom",
  "ignore",
] as const;

export type Field = (typeof FIELDS)[number];

/** A player has one of each. The other fields join their columns. */
export const SINGLE_FIELDS: readonly Field[] = ["name", "lastFirst", "nickname", "email", "phone"];

const NAMING_FIELDS: readonly Field[] = ["name", "firstName", "lastName", "lastFirst", "nickname"];

export const givesName = (field: Field | undefined): boolean =>
  field !== undefined && NAMING_FIELDS.includes(field);

export const hasNameColumn = ({ columns }: { columns: readonly { field: Field }[] }): boolean =>
  columns.some(({ field }) => givesName(field));

/** What is left out is guessed. */
export const choicesSchema = z.strictObject({
  sheet: z.string().max(200).optional().describe("The name of a workbook's sheet."),
  headerLine: z.int().min(1).nullable().optional().describe("Null if the file has no header."),
  columns: z
    .array(z.enum(FIELDS))
    .max(SHEET_LIMITS.columns)
    .refine(
      (columns) => SINGLE_FIELDS.every((field) => columns.indexOf(field) === columns.lastIndexOf(field)),
      "Only one column can be the name, the nickname, the email or the phone.",
    )
    .optional()
    .describe("From the left; columns past the end are ignored. `lastFirst` reads `Berg, Ann` as Ann Berg."),
});

export type Choices = z.output<typeof choicesSchema>;
