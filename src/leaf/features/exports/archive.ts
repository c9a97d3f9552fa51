import { setImmediate } from "node:timers/promises";
import { ne } from "drizzle-orm";
import type { Checked } from "#contract/index.ts";
import {
  ARCHIVE_FORMAT,
  ARCHIVE_VERSION,
  MAX_ALIASES,
  MAX_ARCHIVED_NIGHTS,
  type Archive,
  type ArchivedSeason,
} from "#domain/history/archive.ts";
import { IMPORT_LIMITS, megabytes } from "#domain/history/limits.ts";
import { withIds } from "#domain/history/rename.ts";
import { refuse, refuseField } from "#domain/refusal.ts";
import { figure } from "#domain/sheets/sheet.ts";
import { instant } from "#leaf/platform/index.ts";
import { aliasesOf, sourceOf, storyOf } from "../history-imports/index.ts";
import type { SeasonRow } from "../leagues/index.ts";
import { tournamentTable } from "../tournaments/index.ts";
import type { Scope } from "./scope.ts";
import { listedIds } from "./venue-sheets.ts";

type Wanted = Checked<"GET /archive", "query">;

interface Choice {
  name: string;
  seasons: SeasonRow[];
  leagueIds: string[];
  nightIds: string[];
}

function choose(
  { db, leagues, tournaments, venue }: Scope,
  { tournamentId, leagueId, seasonId }: Wanted,
): Choice {
  const { store, scoring, reckoner } = leagues;
  const leaguesOf = (seasons: SeasonRow[]): string[] => [
    ...new Set(seasons.map((season) => season.leagueId)),
  ];
  const nightsOf = (seasons: SeasonRow[]): string[] => [
    ...new Set(seasons.flatMap(({ id }) => reckoner.of(id).nights.map((night) => night.tournamentId))),
  ];
  if ([tournamentId, leagueId, seasonId].filter(Boolean).length > 1)
    refuseField("", "Name one tournament, league or season at most.");
  if (tournamentId) {
    const { name, stage } = tournaments.get(tournamentId);
    if (stage === "cancelled")
      refuse("tournament_cancelled", "This tournament was cancelled, so it has nothing to export.");
    // One night is no whole season, so another venue must be able to add the rest.
    const seasons = scoring
      .seasonIdsOf(tournamentId)
      .map((id) => ({ ...store.season(id), archivedGuests: null }));
    return { name, seasons, leagueIds: leaguesOf(seasons), nightIds: [tournamentId] };
  }
  if (seasonId) {
    const season = store.season(seasonId);
    return {
      name: `${store.league(season.leagueId).name} ${season.name}`,
      seasons: [season],
      leagueIds: [season.leagueId],
      nightIds: nightsOf([season]),
    };
  }
  const leagueIds = leagueId ? [leagueId] : store.leagues().map(({ id }) => id);
  const seasons = leagueIds.flatMap(store.seasonsOf);
  if (leagueId) return { name: store.league(leagueId).name, seasons, leagueIds, nightIds: nightsOf(seasons) };
  const { id, stage, createdAtMs } = tournamentTable;
  const all = db
    .select({ id })
    .from(tournamentTable)
    .where(ne(stage, "cancelled"))
    .orderBy(createdAtMs)
    .all();
  return { name: venue.get().name, seasons, leagueIds, nightIds: all.map((night) => night.id) };
}

const tooLarge = (limit: string): never =>
  refuse(
    "export_too_large",
    `One export holds at most ${limit}, so that Felt can import it again. Export a league or a season at a time.`,
  );

/** Merged players go out as one, under the id that they are kept under. */
export async function archiveOf(scope: Scope, wanted: Wanted): Promise<{ name: string; json: string }> {
  const { players, nights, tournaments, leagues } = scope;
  const { name, seasons, leagueIds, nightIds } = choose(scope, wanted);
  if (nightIds.length > MAX_ARCHIVED_NIGHTS) tooLarge(`${figure(MAX_ARCHIVED_NIGHTS)} nights`);
  const named = new Set(Object.values(wanted).some(Boolean) ? [] : listedIds(scope));
  function kept(id: string): string {
    const keptId = players.keptIdOf(id);
    named.add(keptId);
    return keptId;
  }

  const nightsIn = new Map(seasons.map(({ id }): [string, ArchivedSeason["nights"]] => [id, []]));
  const written: string[] = [];
  for (const id of nightIds) {
    const record = withIds(nights.recordOf(id), kept, (leagueId) =>
      leagueIds.find((each) => each === leagueId),
    );
    const imported = sourceOf(scope, id);
    const source = imported && { key: imported.key, digest: imported.digest };
    written.push(JSON.stringify({ id, source, record, ...storyOf(scope, tournaments, id) }));
    for (const { seasonId, formula, weight, status, scores } of leagues.scoring.rowsOf(id)) {
      const recorded =
        status === "scored" ? scores.map((score) => ({ ...score, playerId: kept(score.playerId) })) : null;
      nightsIn.get(seasonId)?.push({
        tournamentId: id,
        formula,
        weight,
        scores: recorded as ArchivedSeason["nights"][number]["scores"],
      });
    }
    await setImmediate();
  }

  const seasonOf = ({ leagueId: _, archivedGuests, ...season }: SeasonRow): ArchivedSeason => ({
    ...{
      ...season,
      archivedGuests: archivedGuests && archivedGuests.map(kept),
      nights: nightsIn.get(season.id) ?? [],
    },
    adjustments: leagues.adjustments
      .of(season.id)
      .filter(({ tournamentId }) => !wanted.tournamentId || tournamentId === wanted.tournamentId)
      .reverse()
      .map(({ id, playerId, tournamentId, points, reason, atMs }) => ({
        id,
        playerId: kept(playerId),
        tournamentId,
        points,
        reason,
        at: instant(atMs),
      })),
  });
  const archivedLeagues = leagueIds.map((id) => ({
    ...leagues.store.league(id),
    seasons: seasons.filter(({ leagueId }) => leagueId === id).map(seasonOf),
    roles: [...leagues.store.rolesIn(id)]
      .filter(([playerId]) => !wanted.tournamentId || named.has(playerId))
      .map(([playerId, role]) => ({ playerId: kept(playerId), role })),
  }));

  const people: Archive["players"] = [];
  for (const id of named) {
    const { name, nickname, email, phone, notes, nameChoice, customFields } = players.get(id);
    const details = { name, nickname, email, phone, notes, nameChoice, customFields };
    const aliases = aliasesOf(scope, id).slice(0, MAX_ALIASES);
    people.push({ id, ...details, aliases, isListed: players.isListed(id) });
    if (people.length % 200 === 0) await setImmediate();
  }
  const rest: Omit<Archive, "tournaments"> = {
    format: ARCHIVE_FORMAT,
    version: ARCHIVE_VERSION,
    players: people,
    leagues: archivedLeagues,
  };
  // The nights were written one by one, between the desk's turns.
  const json = `${JSON.stringify(rest).slice(0, -1)},"tournaments":[\n${written.join(",\n")}\n]}\n`;
  if (Buffer.byteLength(json) > IMPORT_LIMITS.fileBytes) tooLarge(megabytes(IMPORT_LIMITS.fileBytes));
  return { name, json };
}
