import { setImmediate } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { HELD_COPY, type HistoryChoices, type HistoryPreview, type ImportedItem } from "#contract/history.ts";
import { hasPlayed } from "#domain/history/record.ts";
import { groupBy } from "#domain/lists.ts";
import type { House } from "../house.ts";
import { progressOf, type HistoryReading, type NightHead } from "../read/reading.ts";
import { importedNights } from "../tables.ts";

export interface Copy {
  reading: HistoryReading;
  head: NightHead;
  /** Its line in the report. */
  item: ImportedItem;
}

export interface PlannedNight extends Copy {
  /** The tournament whose record it replaces. */
  replaces: string | undefined;
  /** Every line of the report that is about this night. */
  items: ImportedItem[];
}

export interface NightsPlan {
  /** Oldest first. */
  nights: PlannedNight[];
  /** Those that differ from the one that stands. Their files are kept. */
  passedOver: Copy[];
  questions: HistoryPreview["copies"];
  all: Copy[];
}

type Option = HistoryPreview["copies"][number]["options"][number] & { progress: number };

const nightOf = ({
  name,
  state,
  startedAt,
  entrants,
  prizePool,
  currency,
}: NightHead): NonNullable<ImportedItem["night"]> => ({
  ...{ name, state, startedAt, prizePool, currency },
  players: entrants,
});

function heldOption({ nights }: House, id: string, file: string): Option {
  const record = nights.recordOf(id);
  const { name, state, startedAt, currency, pool, settings, players } = record;
  return {
    ...{ key: HELD_COPY, file, name, state, startedAt, currency, prizePool: pool.prizePool },
    ...{
      formula: settings.pointsFormula,
      players: players.filter(hasPlayed).length,
      progress: progressOf(record),
    },
  };
}

/** Decides which copy of each night stands: unless told, the one that is further along, and of equals the first. */
export async function planNights(
  house: House,
  readings: HistoryReading[],
  choices: HistoryChoices,
): Promise<NightsPlan> {
  const all = readings.flatMap((reading) =>
    reading.nights.map((head): Copy => {
      const item = { file: reading.name, id: null, night: nightOf(head), summary: "", warnings: [] };
      return { reading, head, item: { ...item, kind: "tournament", status: "unchanged" } };
    }),
  );
  const plan: NightsPlan = { nights: [], passedOver: [], questions: [], all };
  const { tournamentId, digest, file } = importedNights;

  for (const [key, copies] of groupBy(all, ({ head }) => head.id)) {
    const held = house.db
      .select({ tournamentId, digest, file })
      .from(importedNights)
      .where(eq(importedNights.key, key))
      .get();
    // An export that comes home finds the night itself.
    const id = held?.tournamentId ?? (house.nights.has(key) ? key : null);
    for (const { item } of copies) item.id = id;
    if (id !== null && !held) continue;

    const fresh = [...groupBy(copies, ({ head }) => head.digest).values()].flatMap(([first]) =>
      first && first.head.digest !== held?.digest ? [first] : [],
    );
    if (fresh.length === 0) continue;
    const options = [
      ...(held ? [heldOption(house, held.tournamentId, held.file)] : []),
      ...fresh.map(({ head, reading }) => ({
        ...nightOf(head),
        key: head.digest,
        file: reading.name,
        formula: head.formula,
        progress: head.progress,
      })),
    ];
    const usual = options.reduce((best, option) => (option.progress > best.progress ? option : best));
    const chosen = options.find((option) => option.key === choices.copies[key]) ?? usual;
    if (options.length > 1)
      plan.questions.push({
        key,
        name: chosen.name,
        chosen: chosen.key,
        options: options.map(({ progress: _, ...option }) => option),
      });

    for (const copy of fresh) {
      if (copy.head.digest === chosen.key) {
        Object.assign(copy.item, { status: "imported", warnings: [...copy.reading.warnings] });
        if (held) copy.item.warnings.push(`It replaces another copy of this night, from ${held.file}.`);
        plan.nights.push({ ...copy, replaces: held?.tournamentId, items: copies.map(({ item }) => item) });
      } else {
        copy.item.warnings.push(
          `It is a second copy of the night in ${chosen.file}, and differs from it. That one stands, and both files are kept.`,
        );
        plan.passedOver.push(copy);
      }
    }
    if (held) await setImmediate();
  }
  plan.nights.sort((a, b) => (a.head.startedAt ?? "").localeCompare(b.head.startedAt ?? ""));
  return plan;
}
