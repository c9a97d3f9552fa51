import { cellText, FIELDS, type Field, type SheetRow } from "#domain/structures/paste/cells.ts";

/** Columns that are shown or put away together. */
export const GROUPS: { label: string; fields: Field[] }[] = [
  { label: "Ante from every player", fields: ["ante"] },
  { label: "Big blind ante", fields: ["bbAnte"] },
  { label: "Limits", fields: ["smallBet", "bigBet"] },
  { label: "Stud stakes", fields: ["studAnte", "bringIn", "completion"] },
  { label: "Game", fields: ["game"] },
  { label: "Colour up", fields: ["colorUp"] },
  { label: "Notes", fields: ["notes"] },
];

export const USUAL: Field[] = ["ante", "bbAnte", "colorUp", "notes"];
const ALWAYS: Field[] = ["smallBlind", "bigBlind", "length"];

export const NARROW_PX = 560;
export const SHORT_LABELS: Partial<Record<Field, string>> = {
  smallBlind: "Small",
  bigBlind: "Big",
  length: "Min",
};

export function usedFields(rows: readonly SheetRow[]): Field[] {
  return FIELDS.filter((field) => rows.some((row) => cellText(row, field) !== ""));
}

function widthOf(field: Field, isNarrow: boolean): number {
  if (field === "game" || field === "notes") return 124;
  if (field === "length") return isNarrow ? 48 : 64;
  return isNarrow ? 62 : 78;
}

/** The columns that fit, those in use first. The rest are written under each row, so nothing scrolls sideways. */
export function fitColumns(
  used: readonly Field[],
  wanted: readonly Field[],
  widthPx: number,
): { fields: Field[]; template: string } {
  const isNarrow = widthPx < NARROW_PX;
  const shown = [...ALWAYS];
  const sum = (fields: Field[]): number => fields.reduce((px, field) => px + widthOf(field, isNarrow), 0);
  const groupsIn = (fields: readonly Field[]): Field[][] =>
    GROUPS.map((group) => group.fields).filter((group) => group.some((field) => fields.includes(field)));
  const chosen = wanted.filter((field) => !USUAL.includes(field));
  const usual = isNarrow && used.some((field) => /ante/i.test(field)) ? [] : wanted;
  for (const group of new Set([...groupsIn(chosen), ...groupsIn(used), ...groupsIn(usual)]))
    if (
      sum([...shown, ...group]) <= widthPx - (isNarrow ? 50 : 116) &&
      !(isNarrow && group.includes("colorUp"))
    )
      shown.push(...group);
  const fields = FIELDS.filter((field) => shown.includes(field));
  const cells = fields.map((field) => `minmax(0, ${field === "notes" ? 180 : widthOf(field, isNarrow)}fr)`);
  return { fields, template: [isNarrow ? "48px" : "56px 58px", ...cells].join(" ") };
}

export function fieldsBetween(fields: readonly Field[], one: Field, other: Field = one): Field[] {
  const ends = [fields.indexOf(one), fields.indexOf(other)];
  return fields.slice(Math.max(0, Math.min(...ends)), Math.max(...ends) + 1);
}
