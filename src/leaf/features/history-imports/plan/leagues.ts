import type { HistoryChoices } from "#contract/history.ts";
import { groupBy } from "#domain/lists.ts";
import { fold } from "#domain/words.ts";
import type { House } from "../house.ts";
import { linkedId, linkOf } from "../links.ts";
import type { HistoryReading, LeagueHead, SeasonHead } from "../read/reading.ts";
import type { PlannedNight } from "./nights.ts";

/** A league whose last night is longer ago than this is over, and takes no more. */
const ALIVE_MS = 365 * 24 * 60 * 60_000;

export interface PlannedSeason {
  head: SeasonHead;
  /** Undefined for one to make. */
  id: string | undefined;
  /** The key of its namesake in an export among the same files, which makes it for both. */
  twinKey: string | undefined;
  /** It comes from saves, which hold no rule for totals. */
  needsRule: boolean;
  nights: number;
  /** An earlier import made it, and these saves may lie outside its dates. */
  isWidened: boolean;
  /** Those that the venue does not have yet. */
  adjustments: SeasonHead["adjustments"];
}

export interface PlannedLeague {
  head: LeagueHead;
  id: string | undefined;
  twinKey: string | undefined;
  seasons: PlannedSeason[];
}

/** Each save tells of one night of its season. The latest says what it is called and how it scores. */
function joined(heads: SeasonHead[], { total, minNights, seasons }: HistoryChoices): SeasonHead {
  const last = heads.at(-1) as SeasonHead;
  const dates = heads.map(({ startsOn }) => startsOn).sort();
  return {
    ...last,
    startsOn: dates[0] ?? last.startsOn,
    endsOn: dates.at(-1) ?? null,
    rules: { ...last.rules, minNights, total: seasons[last.id] ?? total },
  };
}

/** `readings` come oldest first. */
export function planLeagues(
  house: House,
  readings: HistoryReading[],
  nights: PlannedNight[],
  choices: HistoryChoices,
): PlannedLeague[] {
  const { store, adjustments } = house.leagues;
  const counts = groupBy(
    nights.flatMap(({ head }) => head.seasonIds),
    String,
  );
  const told = readings.flatMap(({ kind, leagues }) =>
    leagues.map((league) => ({ ...league, isSave: kind === "save" })),
  );
  told.sort((a, b) => Number(a.isSave) - Number(b.isSave));
  const exported = told.filter(({ isSave }) => !isSave);
  const sameName = <Row extends { name: string }>(rows: Row[], name: string): Row | undefined =>
    rows.find((row) => fold(row.name) === fold(name));

  return [...groupBy(told, ({ id }) => id)].map(([key, versions]) => {
    const { isSave, ...head } = versions.at(-1) as (typeof versions)[number];
    const id = (
      store.findLeague(linkedId(house, "league", key) ?? key) ?? sameName(store.leagues(), head.name)
    )?.id;
    const twin = isSave && id === undefined ? sameName(exported, head.name) : undefined;
    const seasons = [
      ...groupBy(
        versions.flatMap((version) => version.seasons),
        (season) => season.id,
      ),
    ].map(([seasonKey, heads]): PlannedSeason => {
      const season = isSave ? joined(heads, choices) : (heads.at(-1) as SeasonHead);
      const known =
        store.findSeason(linkedId(house, "season", seasonKey) ?? seasonKey) ??
        sameName(id === undefined ? [] : store.seasonsOf(id), season.name);
      const twinKey = sameName(twin?.seasons ?? [], season.name)?.id;
      const held = new Set(known && adjustments.of(known.id).map((adjustment) => adjustment.id));
      return {
        ...{
          head: season,
          id: known?.id,
          twinKey,
          needsRule: isSave && !known && twinKey === undefined,
          isWidened:
            isSave && known?.archivedGuests === null && linkOf(house, "season", seasonKey)?.isMade === true,
          nights: counts.get(seasonKey)?.length ?? 0,
        },
        adjustments: known?.archivedGuests
          ? []
          : season.adjustments.filter(
              (each) => !held.has(each.id) && linkedId(house, "adjustment", each.id) === undefined,
            ),
      };
    });
    seasons.sort((a, b) => a.head.startsOn.localeCompare(b.head.startsOn));
    // The latest season stays open, so that next week's night joins it.
    const latest = seasons.at(-1);
    const isNewest =
      latest?.needsRule || (latest?.isWidened && store.seasonsOf(id ?? "")[0]?.id === latest.id);
    if (latest && isNewest && house.machine.wallMs() - Date.parse(latest.head.endsOn ?? "") < ALIVE_MS)
      latest.head.endsOn = null;
    return { head, id, twinKey: twin?.id, seasons };
  });
}
