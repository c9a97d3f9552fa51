import type {
  Archive,
  ArchivedLeague,
  ArchivedNight,
  ArchivedPlayer,
  ArchivedSeason,
} from "#domain/history/archive.ts";
import type { CODE_PAGES } from "#domain/history/limits.ts";
import { hasPlayed, type NightRecord } from "#domain/history/record.ts";
import { playerIdsIn } from "#domain/history/rename.ts";
import { groupBy, sumOf } from "#domain/lists.ts";
import type { Content } from "#domain/structures/blocks.ts";
import type { Locale } from "#domain/tdd/context.ts";
import { digestOf } from "#leaf/platform/http/files.ts";

export interface ReadOptions extends Locale {
  /** For a save that is not UTF-8. */
  codePage: (typeof CODE_PAGES)[number];
}

export type SeasonHead = Omit<ArchivedSeason, "nights">;
export type LeagueHead = Omit<ArchivedLeague, "seasons"> & { seasons: SeasonHead[] };

/** A night with its place in each season. */
export interface WholeNight extends ArchivedNight {
  seasons: (Omit<ArchivedSeason["nights"][number], "tournamentId"> & { seasonId: string })[];
}

/** What planning needs to know of a night. The rest crosses between threads as text, and is parsed as it is written. */
export interface NightHead extends Pick<NightRecord, "name" | "state" | "startedAt" | "currency"> {
  id: string;
  /** Two copies with the same one are the same. */
  digest: string;
  /** Of two copies, the one with more is further along. */
  progress: number;
  playerIds: string[];
  entrants: number;
  prizePool: number;
  formula: string | null;
  seasonIds: string[];
  /** Nights with the same one would make the same template. */
  setup: string;
  json: string;
}

export type FileContent =
  | { kind: "failed"; problem: string }
  | { kind: "players" }
  | { kind: "payouts"; structure: Content<"payoutStructure"> }
  | { kind: "save" | "archive"; players: ArchivedPlayer[]; leagues: LeagueHead[]; nights: NightHead[] };

export type Reading = FileContent & {
  name: string;
  warnings: string[];
  digest: string;
  /** The file, deflated. Empty if it failed. */
  packed: Uint8Array;
};

export type HistoryReading = Extract<Reading, { nights: unknown }>;

const digestOfJson = (value: unknown): string => digestOf(Buffer.from(JSON.stringify(value)));

export function progressOf({ state, players }: NightRecord): number {
  const steps = sumOf(players, ({ purchases, busts }) => purchases.length + busts.length);
  return state === "finished" ? Number.MAX_SAFE_INTEGER : steps;
}

function headOf(night: WholeNight): NightHead {
  const { name, state, startedAt, currency, players, pool, settings } = night.record;
  return {
    ...{
      id: night.source?.key ?? night.id,
      name,
      state,
      startedAt,
      currency,
      prizePool: pool.prizePool,
      formula: settings.pointsFormula,
    },
    // The venue's settings are no part of a save, and may change between two imports of it.
    digest:
      night.source?.digest ??
      digestOfJson([{ ...night.record, timeZone: null, currency: currency.exponent }, night.notes]),
    progress: progressOf(night.record),
    playerIds: [...playerIdsIn(night.record)],
    entrants: players.filter(hasPlayed).length,
    seasonIds: night.seasons.map(({ seasonId }) => seasonId),
    setup: digestOfJson([settings.levels, settings.buyIn, settings.rebuy, settings.addOn]),
    json: JSON.stringify(night),
  };
}

export function contentOf(kind: "save" | "archive", { players, tournaments, leagues }: Archive): FileContent {
  const places = groupBy(
    leagues.flatMap(({ seasons }) =>
      seasons.flatMap(({ id, nights }) => nights.map((night) => ({ ...night, seasonId: id }))),
    ),
    ({ tournamentId }) => tournamentId,
  );
  const keys = new Map(tournaments.map(({ id, source }) => [id, source?.key]));
  const withKey = (adjustment: SeasonHead["adjustments"][number]): typeof adjustment => ({
    ...adjustment,
    tournamentId: keys.get(adjustment.tournamentId ?? "") ?? adjustment.tournamentId,
  });
  return {
    kind,
    players,
    leagues: leagues.map((league) => ({
      ...league,
      seasons: league.seasons.map(({ nights: _, ...head }) => ({
        ...head,
        adjustments: head.adjustments.map(withKey),
      })),
    })),
    nights: tournaments.map((night) => headOf({ ...night, seasons: places.get(night.id) ?? [] })),
  };
}
