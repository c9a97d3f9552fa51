import { eq } from "drizzle-orm";
import { MAX_PAGE } from "#contract/common.ts";
import type { HistoryChoices, HistoryPreview, ImportedItem } from "#contract/history.ts";
import { groupBy } from "#domain/lists.ts";
import type { Currency } from "#domain/money/currency.ts";
import type { House } from "../house.ts";
import type { HistoryReading, Reading } from "../read/reading.ts";
import { historyFiles } from "../tables.ts";
import { erasedAmong, type Erased } from "./erased.ts";
import { planLeagues, type PlannedLeague } from "./leagues.ts";
import { planNights, type PlannedNight } from "./nights.ts";
import { planOthers, type OthersPlan, type PlanList } from "./others.ts";
import { planPeople, type Person } from "./people.ts";
import { planTemplates, type PlannedTemplate } from "./templates.ts";

export interface Plan extends Pick<OthersPlan, "lists" | "payouts"> {
  /** Its items learn their ids as the nights are written. */
  preview: HistoryPreview;
  people: Person[];
  leagues: PlannedLeague[];
  nights: PlannedNight[];
  templates: PlannedTemplate[];
  /** The files to keep. */
  kept: Reading[];
  erased: Erased;
}

export interface PlanRequest {
  readings: Reading[];
  choices: HistoryChoices;
  currency: Currency;
  planList: PlanList;
}

const isHistory = (reading: Reading): reading is HistoryReading =>
  reading.kind === "save" || reading.kind === "archive";

/** What these files would add to the venue as it is now. Planned again after it is written, it is empty. */
export async function planImport(
  house: House,
  { readings, choices, currency, planList }: PlanRequest,
): Promise<Plan> {
  const histories = readings.filter(isHistory);
  const { nights, passedOver, questions, all } = await planNights(house, histories, choices);
  const archives = histories.filter(({ kind }) => kind === "archive");
  const sources = [...new Set([...nights.map(({ reading }) => reading), ...archives])];
  const people = await planPeople(house, sources, nights, choices);
  const leagues = planLeagues(house, sources, nights, choices);
  const templates = planTemplates(house, nights, choices);
  const others = await planOthers(house, readings, people, planList);
  const erased = erasedAmong(house, histories, people, others.withErased);
  for (const { item, reading } of nights) item.warnings.push(...erased.warningsFor(reading));

  const seasons = leagues.flatMap((league) =>
    league.seasons.map((season) => ({ ...season, leagueName: league.head.name })),
  );
  const unsettled = people.filter(({ isSettled }) => !isSettled);
  const hasMore =
    unsettled.length > 0 ||
    leagues.some(({ id }) => id === undefined) ||
    seasons.some(({ id, adjustments }) => id === undefined || adjustments.length > 0);
  const isKept = ({ digest }: Reading): boolean =>
    house.db
      .select({ name: historyFiles.name })
      .from(historyFiles)
      .where(eq(historyFiles.digest, digest))
      .get() !== undefined;
  const used = [
    ...[...nights, ...passedOver, ...others.payouts].map(({ reading }) => reading),
    ...others.lists,
    ...(hasMore ? archives : []),
  ];
  const kept = [...new Map(used.map((reading) => [reading.digest, reading])).values()].filter(
    (reading) => !isKept(reading),
  );

  const copiesIn = groupBy(all, ({ reading }): Reading => reading);
  const items = readings.flatMap((reading): ImportedItem[] => {
    const own = others.items.get(reading);
    const blank = { file: reading.name, id: null, night: null, summary: "Players and leagues", warnings: [] };
    return own
      ? [own]
      : (copiesIn.get(reading)?.map(({ item }) => item) ?? [
          { ...blank, kind: "leagues", status: hasMore ? "imported" : "unchanged" },
        ]);
  });
  const listed = people.filter(({ isListed }) => isListed);
  const preview: HistoryPreview = {
    ...{ currency, items, copies: questions },
    isEmpty: !hasMore && kept.length + nights.length + others.lists.length + others.payouts.length === 0,
    counts: {
      nights: nights.length,
      newPlayers: listed.filter(({ playerId }) => playerId === null).length + others.addedPlayers,
      knownPlayers: listed.filter(({ playerId }) => playerId !== null).length,
      seasons: seasons.filter(({ id, twinKey }) => (id ?? twinKey) === undefined).length,
      templates: templates.filter(({ isIncluded }) => isIncluded).length,
      unchanged: items.filter(({ status }) => status === "unchanged").length,
      failed: items.filter(({ status }) => status === "failed").length,
    },
    players: unsettled
      .filter(({ isListed }) => isListed)
      .sort((a, b) => Number(b.candidates.length > 0) - Number(a.candidates.length > 0))
      .slice(0, MAX_PAGE)
      .map(({ key, details, nights, playerId, candidates }) => ({
        key,
        name: details.name,
        nights,
        playerId,
        candidates,
      })),
    templates: templates.map(({ latest, ...template }) => ({ ...template, lastFile: latest.reading.name })),
    seasons: seasons.map(({ head, leagueName, nights, needsRule }) => ({
      ...{ key: head.id, name: head.name, leagueName, nights },
      total: needsRule ? head.rules.total : null,
    })),
  };
  return {
    preview,
    people,
    leagues,
    nights,
    templates,
    kept,
    erased,
    lists: others.lists,
    payouts: others.payouts,
  };
}
