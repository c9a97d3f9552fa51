import { setImmediate } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { HELD_COPY, type HistoryChoices, type HistoryPreview, type ImportedItem } from "#contract/history.ts";
import { hasPlayed } from "#domain/history/record.ts";
import { groupBy } from "#domain/lists.ts";
import type { House } from "../house.ts";
import { progressOf, type HistoryReading, type NightHead } from "../read/reading.ts";
import { importedNights, type ImportedNight } from "../tables.ts";

const SAME_NIGHT_MS = 12 * 60 * 60_000;

export interface Copy {
  reading: HistoryReading;
  head: NightHead;
  /** Its line in the report. */
  item: ImportedItem;
  sharesId?: boolean;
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

type Likeness = Pick<Option, "name" | "startedAt" | "players" | "prizePool">;

const isAnotherNight = (a: Likeness, b: Likeness): boolean =>
  Math.abs(Date.parse(a.startedAt ?? "") - Date.parse(b.startedAt ?? "")) > SAME_NIGHT_MS &&
  (a.name !== b.name || a.players !== b.players || a.prizePool !== b.prizePool);

function heldUnder(
  { db }: House,
  key: string,
): Pick<ImportedNight, "tournamentId" | "digest" | "file"> | undefined {
  const { tournamentId, digest, file } = importedNights;
  return db
    .select({ tournamentId, digest, file })
    .from(importedNights)
    .where(eq(importedNights.key, key))
    .get();
}

/** A club that starts each week from last week's save can leave many nights with one id. They get their date as well. */
function tellApart(house: House, copies: Copy[]): void {
  for (const [id, alike] of groupBy(copies, ({ head }) => head.id)) {
    const held = heldUnder(house, id);
    const others = alike.filter(({ head }) => head.startedAt !== null && head.digest !== held?.digest);
    const [first] = others;
    if (!first) continue;
    const anchor = held ? heldOption(house, held.tournamentId, held.file) : nightOf(first.head);
    for (const copy of others) {
      const key = `${id}@${copy.head.startedAt?.slice(0, 10)}`;
      if (heldUnder(house, key) || isAnotherNight(anchor, nightOf(copy.head)))
        Object.assign(copy, { head: { ...copy.head, id: key }, sharesId: true });
    }
  }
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
  tellApart(house, all);

  for (const [key, copies] of groupBy(all, ({ head }) => head.id)) {
    const held = heldUnder(house, key);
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
        if (copy.sharesId)
          copy.item.warnings.push(
            "It has the id of a night of another date, and comes in as a night of its own.",
          );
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
