import { isDeepStrictEqual } from "node:util";
import { inflateRawSync } from "node:zlib";
import type { ImportedItem } from "#contract/history.ts";
import { hasNameColumn } from "#domain/players/import/fields.ts";
import { figure } from "#domain/sheets/sheet.ts";
import type { Content } from "#domain/structures/blocks.ts";
import { counted } from "#domain/words.ts";
import { knownPlayers, type planPlayerImport } from "../../imports/index.ts";
import type { House } from "../house.ts";
import type { Reading } from "../read/reading.ts";
import type { Person } from "./people.ts";

const MOST_WARNINGS = 20;

/** Matches a list of players against pages of known ones: in a worker, where there is a server to spare. */
export type PlanList = (file: Uint8Array, known: string[]) => ReturnType<typeof planPlayerImport>;

/** The files that hold no night. */
export interface OthersPlan {
  items: Map<Reading, ImportedItem>;
  lists: Reading[];
  payouts: { reading: Reading; structure: Content<"payoutStructure"> }[];
  addedPlayers: number;
  /** The lists that name someone who was erased. */
  withErased: Reading[];
}

export async function planOthers(
  house: House,
  readings: Reading[],
  people: Person[],
  planList: PlanList,
): Promise<OthersPlan> {
  const plan: OthersPlan = { items: new Map(), lists: [], payouts: [], addedPlayers: 0, withErased: [] };
  const structures: object[] = house.library.list("payoutStructure");
  const coming = people.flatMap(({ key, details, playerId }) =>
    playerId === null ? { ...details, id: key, mergedInto: null } : [],
  );
  let known: string[] | undefined;

  for (const reading of readings) {
    const report = (
      kind: ImportedItem["kind"],
      status: ImportedItem["status"],
      summary: string,
      warnings: string[],
    ): unknown =>
      plan.items.set(reading, { file: reading.name, kind, status, id: null, night: null, summary, warnings });

    if (reading.kind === "failed") report("tournament", "failed", "", [reading.problem]);
    if (reading.kind === "payouts") {
      const { structure, warnings } = reading;
      const isKnown = structures.some((each) =>
        isDeepStrictEqual(each, { ...each, ...structure, name: (each as typeof structure).name }),
      );
      report(
        "payouts",
        isKnown ? "unchanged" : "imported",
        `A payout structure of ${counted(structure.brackets.length, "bracket")}`,
        isKnown ? [] : warnings,
      );
      if (!isKnown) plan.payouts.push({ reading, structure });
      structures.push(structure);
    }
    if (reading.kind !== "players") continue;

    known ??= [...(await knownPlayers(house.db)).pages, JSON.stringify(coming)];
    const list = await planList(inflateRawSync(reading.packed), known);
    if ("unreadable" in list || !hasNameColumn(list.preview)) {
      const problem =
        "unreadable" in list
          ? list.unreadable
          : "No column holds the names. Import it from the directory, where columns can be chosen.";
      report("players", "failed", "", [problem]);
      continue;
    }
    const { counts, rows, warnings } = list.preview;
    const faults = rows.rejected.map(({ line, detail }) => `Line ${line}: ${detail}`);
    if (faults.length > MOST_WARNINGS)
      faults.splice(
        MOST_WARNINGS,
        Infinity,
        `${figure(counts.rejected - MOST_WARNINGS)} more rows were rejected.`,
      );
    const summary = `Players: ${figure(counts.added)} new, ${figure(counts.matched)} known, ${figure(counts.rejected)} rejected`;
    report("players", list.steps.length > 0 ? "imported" : "unchanged", summary, [...warnings, ...faults]);
    if (list.steps.length > 0) plan.lists.push(reading);
    if (list.namesErased) plan.withErased.push(reading);
    plan.addedPlayers += counts.added;
  }
  return plan;
}
