import { salesShape } from "#domain/tournament/entries/settings.ts";

/** Each has an address: `/settings?section=levels`. */
export const SECTIONS = [
  {
    id: "general",
    label: "General",
    keys: ["name", "gameType", "format", "startsAt", "leagueIds", "pointsFormula"],
  },
  { id: "levels", label: "Levels", keys: ["levels"] },
  { id: "buy-in", label: "Buy-in", keys: Object.keys(salesShape) },
  { id: "payouts", label: "Payouts", keys: ["payouts"] },
  { id: "chips", label: "Chips", keys: ["denominations"] },
  { id: "options", label: "Options", keys: [] },
] as const;

export type Section = (typeof SECTIONS)[number];

/** The section that holds a field, by its path in the request. Options hold all that no other does. */
export function sectionOf(path: string): Section {
  const [key] = path.replace(/^settings\./, "").split(".");
  return SECTIONS.find(({ keys }) => keys.some((each) => each === key)) ?? SECTIONS[5];
}
