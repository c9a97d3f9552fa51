import { ROWS_SHOWN, type PlayerImportView } from "#contract/imports.ts";
import type { Choices } from "#domain/players/import/fields.ts";
import { weighHeading } from "#domain/players/import/headings.ts";
import { OUTCOMES, planImport, WAS_ERASED, type Outcome, type Plan } from "#domain/players/import/plan.ts";
import { readPlayers, type Reading } from "#domain/players/import/reading.ts";
import { Refusal } from "#domain/refusal.ts";
import { readSheets } from "#leaf/platform/sheets/index.ts";
import { isMarked } from "../players/index.ts";
import type { KnownPage } from "./known.ts";

export type Preview = Omit<PlayerImportView, "id" | "progress">;

/** Long lists cross between threads as JSON text, which is copied quickly and can be parsed a little at a time. */
export interface PackedPlan {
  preview: Preview;
  steps: string[];
  /** A row was left out for naming someone who was erased. */
  namesErased: boolean;
}

export async function readPlayerFile(file: Uint8Array, choices: Choices): Promise<Reading> {
  return readPlayers(await readSheets(file, weighHeading), choices);
}

/** `known` is pages of players, as `knownPlayers` gives them. */
export function planReading({ layout, rows }: Reading, known: string[], rowsShown = Infinity): PackedPlan {
  const pages = known.map((page) => JSON.parse(page) as KnownPage);
  const marks = new Set(pages.flatMap((page) => ("marks" in page ? page.marks : [])));
  const plan = planImport(
    rows,
    pages.flatMap((page) => ("marks" in page ? [] : page)),
    (details) => isMarked(marks, details),
  );
  const each = <Value>(of: (reports: Plan["rows"][Outcome]) => Value): Record<Outcome, Value> =>
    Object.fromEntries(OUTCOMES.map((outcome) => [outcome, of(plan.rows[outcome])])) as Record<
      Outcome,
      Value
    >;
  return {
    preview: {
      ...layout,
      counts: each((reports) => reports.length),
      rows: each((reports) => reports.slice(0, rowsShown)),
    },
    namesErased: plan.rows.rejected.some(({ detail }) => detail === WAS_ERASED),
    steps: plan.steps.map((step) => JSON.stringify(step)),
  };
}

/** The worker's job. A refusal is returned, because thrown it would not come back whole. */
export async function planPlayerImport(
  file: Uint8Array,
  choices: Choices,
  known: string[],
  adapt = (reading: Reading): Reading => reading,
): Promise<PackedPlan | { unreadable: string }> {
  try {
    return planReading(adapt(await readPlayerFile(file, choices)), known, ROWS_SHOWN);
  } catch (error) {
    if (error instanceof Refusal) return { unreadable: error.message };
    throw error;
  }
}

export const jobs = { planPlayerImport };
