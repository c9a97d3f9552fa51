import { and, desc, eq } from "drizzle-orm";
import { MAX_LEAGUES, MAX_SEASONS } from "#domain/leagues/rules.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import type { Players } from "../players/index.ts";
import { leagueRoles, leagues, seasons, type LeagueRow, type Role, type SeasonRow } from "./tables.ts";

/** Leagues, their seasons, and who is a member. */
export interface Store {
  /** By name. */
  leagues: () => LeagueRow[];
  findLeague: (id: string) => LeagueRow | undefined;
  league: (id: string) => LeagueRow;
  saveLeague: (change: Change, league: LeagueRow) => LeagueRow;
  removeLeague: (change: Change, id: string) => void;
  /** Newest first. */
  seasonsOf: (leagueId: string) => SeasonRow[];
  findSeason: (id: string) => SeasonRow | undefined;
  season: (id: string) => SeasonRow;
  /** As `season`, but refuses one that is archived. */
  openSeason: (id: string) => SeasonRow;
  /** The one, not archived, that a night of this date joins. */
  seasonOn: (leagueId: string, date: string) => SeasonRow | undefined;
  saveSeason: (change: Change, season: SeasonRow) => SeasonRow;
  removeSeason: (change: Change, id: string) => void;
  /** Those that were given, by the id that each player is kept under. */
  rolesIn: (leagueId: string) => Map<string, Role>;
  hasRole: (playerId: string) => boolean;
  setRole: (change: Change, leagueId: string, playerId: string, role: Role) => void;
  /** Has every table made again, and the screens told once the change is committed. */
  touch: (change: Change) => void;
  /** Differs whenever a table may, even through another process. */
  revision: () => string;
  announce: () => void;
}

export const covers = ({ startsOn, endsOn }: SeasonRow, date: string): boolean =>
  startsOn <= date && (endsOn === null || date <= endsOn);

export function createStore({ db, topics }: Platform, players: Players): Store {
  const foreignWrites = db.$client.prepare<[], number>("PRAGMA data_version").pluck();
  let ownWrites = 0;

  function announce(): void {
    topics.changed("leagues");
    topics.changed("standings");
  }

  function touch(change: Change): void {
    ownWrites += 1;
    change.onRollback(() => (ownWrites += 1));
    change.afterCommit(announce);
  }

  const all = (): LeagueRow[] =>
    db
      .select()
      .from(leagues)
      .all()
      .sort((a, b) => alphabet.compare(a.name, b.name));
  const findLeague: Store["findLeague"] = (id) => db.select().from(leagues).where(eq(leagues.id, id)).get();
  const findSeason: Store["findSeason"] = (id) => db.select().from(seasons).where(eq(seasons.id, id)).get();
  const league: Store["league"] = (id) => findLeague(id) ?? refuseMissing("league");
  const season: Store["season"] = (id) => findSeason(id) ?? refuseMissing("season");
  const seasonsOf: Store["seasonsOf"] = (leagueId) =>
    db
      .select()
      .from(seasons)
      .where(eq(seasons.leagueId, leagueId))
      .orderBy(desc(seasons.startsOn), desc(seasons.name))
      .all();

  return {
    ...{ leagues: all, findLeague, league, seasonsOf, findSeason, season, touch, announce },
    revision: () => `${foreignWrites.get()}.${ownWrites}.${players.revision()}`,

    saveLeague(change, after) {
      const before = findLeague(after.id) ?? null;
      if (!before && all().length >= MAX_LEAGUES)
        refuse("too_many_leagues", `A venue holds at most ${MAX_LEAGUES} leagues. Delete one first.`);
      db.insert(leagues).values(after).onConflictDoUpdate({ target: leagues.id, set: after }).run();
      recordEdit(change, { kind: "league", id: after.id, before, after, hasProse: true });
      touch(change);
      return after;
    },
    removeLeague(change, id) {
      recordEdit(change, { kind: "league", id, before: league(id), after: null, hasProse: true });
      db.delete(leagues).where(eq(leagues.id, id)).run();
      touch(change);
    },

    openSeason(id) {
      const found = season(id);
      if (found.archivedGuests)
        refuse("season_archived", `${found.name} is archived. An admin can take it out of the archive.`);
      return found;
    },
    seasonOn: (leagueId, date) =>
      seasonsOf(leagueId).find((each) => !each.archivedGuests && covers(each, date)),
    saveSeason(change, after) {
      const before = findSeason(after.id) ?? null;
      if (!before && seasonsOf(league(after.leagueId).id).length >= MAX_SEASONS)
        refuse("too_many_seasons", `A league holds at most ${MAX_SEASONS} seasons. Start a new league.`);
      db.insert(seasons).values(after).onConflictDoUpdate({ target: seasons.id, set: after }).run();
      recordEdit(change, { kind: "season", id: after.id, before, after });
      touch(change);
      return after;
    },
    removeSeason(change, id) {
      recordEdit(change, { kind: "season", id, before: season(id), after: null });
      db.delete(seasons).where(eq(seasons.id, id)).run();
      touch(change);
    },

    rolesIn(leagueId) {
      const roles = new Map<string, Role>();
      for (const { playerId, role } of db
        .select()
        .from(leagueRoles)
        .where(eq(leagueRoles.leagueId, leagueId))
        .all()) {
        const keptId = players.keptIdOf(playerId);
        // A duplicate's role holds only where the player has none of their own.
        if (keptId === playerId || !roles.has(keptId)) roles.set(keptId, role);
      }
      return roles;
    },
    hasRole: (playerId) =>
      db.select().from(leagueRoles).where(eq(leagueRoles.playerId, playerId)).get() !== undefined,
    setRole(change, leagueId, anyId, role) {
      const [{ name }, playerId] = [league(leagueId), players.keptIdOf(anyId)];
      db.delete(leagueRoles)
        .where(and(eq(leagueRoles.leagueId, leagueId), eq(leagueRoles.playerId, playerId)))
        .run();
      db.insert(leagueRoles).values({ leagueId, playerId, role }).run();
      change.append({ stream: `league:${leagueId}`, type: "roleSet", payload: { name, playerId, role } });
      touch(change);
    },
  };
}
