import { and, count, eq, sql } from "drizzle-orm";
import { nightDateOf } from "#domain/history/dates.ts";
import type { NightRecord } from "#domain/history/record.ts";
import { linesOf } from "#domain/leagues/lines.ts";
import { MAX_SEASON_NIGHTS } from "#domain/leagues/rules.ts";
import { scoreNight, type Score } from "#domain/points/score.ts";
import { refuse } from "#domain/refusal.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Players } from "../players/index.ts";
import type { Nights } from "../tournaments/index.ts";
import type { KeptLines } from "./kept-lines.ts";
import type { Store } from "./store.ts";
import { seasonAdjustments, seasonNights, type NightRow, type SeasonRow } from "./tables.ts";

export interface Terms {
  formula: string | null;
  weight: number;
  /** As another venue recorded them, in place of working them out. */
  scores?: Score[] | null;
}

export interface Night {
  id: string;
  record: NightRecord;
}

/** Turns nights into a season's points, and records them. */
export interface Scoring {
  /** What a night would come to. Nothing is saved. */
  rehearse: (season: SeasonRow, night: Night, terms: Terms) => NightRow;
  count: (change: Change, season: SeasonRow, night: Night, terms: Terms) => NightRow;
  drop: (change: Change, season: SeasonRow, tournamentId: string) => void;
  /** Those of one tournament, in the order in which it joined them. */
  rowsOf: (tournamentId: string) => NightRow[];
  seasonIdsOf: (tournamentId: string) => string[];
  hasRoom: (seasonId: string) => boolean;
  /** Gives a night's results their points: those of its first season, or else of its own formula. */
  showPoints: (night: Night) => void;
}

export function createScoring(
  { db, machine }: Platform,
  store: Store,
  players: Players,
  nights: Nights,
  keptLines: KeptLines,
): Scoring {
  const isRow = (seasonId: string, tournamentId: string): ReturnType<typeof and> =>
    and(eq(seasonNights.seasonId, seasonId), eq(seasonNights.tournamentId, tournamentId));
  const rowsOf: Scoring["rowsOf"] = (tournamentId) =>
    db
      .select()
      .from(seasonNights)
      .where(eq(seasonNights.tournamentId, tournamentId))
      .orderBy(sql`rowid`)
      .all();
  const hasRoom: Scoring["hasRoom"] = (seasonId) =>
    (db.select({ held: count() }).from(seasonNights).where(eq(seasonNights.seasonId, seasonId)).get()?.held ??
      0) < MAX_SEASON_NIGHTS;

  const rehearse: Scoring["rehearse"] = (season, { id, record }, { formula, weight, scores }) => {
    const atMs = Date.parse(record.startedAt ?? record.settings.startsAt ?? "") || machine.wallMs();
    const row = {
      ...{ seasonId: season.id, tournamentId: id, formula, weight, problem: null, lines: [], scores: [] },
      ...{ atMs, date: nightDateOf(atMs, record.timeZone) },
    };
    if (!scores && record.state !== "finished") return { ...row, status: "waiting" };
    const [roles, { newcomers }] = [store.rolesIn(season.leagueId), store.league(season.leagueId)];
    const isMember = (playerId: string): boolean =>
      (roles.size === 0 ? newcomers : (roles.get(players.keptIdOf(playerId)) ?? newcomers)) === "member";
    const scored = scores ? { scores } : scoreNight(record, { formula, weight, isMember });
    if ("problem" in scored) return { ...row, status: "blocked", problem: scored.problem };
    return {
      ...row,
      status: "scored",
      ...scored,
      lines: linesOf(record, scored.scores, season.currency.code),
    };
  };

  const showPoints: Scoring["showPoints"] = ({ id, record }) => {
    const first = rowsOf(id).find(({ status }) => status === "scored");
    const own =
      first ??
      scoreNight(record, { formula: record.state === "finished" ? record.settings.pointsFormula : null });
    const points = new Map(record.players.map(({ playerId }) => [playerId, 0]));
    for (const score of "scores" in own ? own.scores : []) points.set(score.playerId, score.points);
    const isOfNight = and(
      eq(seasonAdjustments.seasonId, first?.seasonId ?? ""),
      eq(seasonAdjustments.tournamentId, id),
    );
    for (const adjustment of db.select().from(seasonAdjustments).where(isOfNight).all()) {
      const playerId = players.idsOf(adjustment.playerId).find((each) => points.has(each));
      if (playerId) points.set(playerId, (points.get(playerId) ?? 0) + adjustment.points);
    }
    nights.setPoints(id, points);
  };

  const countNight: Scoring["count"] = (change, season, night, terms) => {
    const isNew = !rowsOf(night.id).some(({ seasonId }) => seasonId === season.id);
    if (isNew && !hasRoom(season.id))
      refuse(
        "season_full",
        `A season holds at most ${MAX_SEASON_NIGHTS.toLocaleString("en")} nights. Start a new season.`,
      );
    const row = rehearse(season, night, terms);
    const target = [seasonNights.seasonId, seasonNights.tournamentId];
    db.insert(seasonNights).values(row).onConflictDoUpdate({ target, set: row }).run();
    keptLines.forget(change, season.id, night.id);
    const { tournamentId, formula, weight, status, scores } = row;
    change.append({
      stream: `season:${season.id}`,
      type: { scored: "nightScored", waiting: "nightAwaited", blocked: "nightBlocked" }[status],
      payload: {
        ...{ name: season.name, tournamentId, formula, weight },
        points: Object.fromEntries(scores.map(({ playerId, points }) => [playerId, points])),
      },
    });
    store.touch(change);
    return row;
  };

  return {
    ...{ rehearse, rowsOf, hasRoom, showPoints, count: countNight },
    seasonIdsOf: (tournamentId) =>
      db
        .select({ id: seasonNights.seasonId })
        .from(seasonNights)
        .where(eq(seasonNights.tournamentId, tournamentId))
        .all()
        .map(({ id }) => id),
    drop(change, { id, name }, tournamentId) {
      db.delete(seasonNights).where(isRow(id, tournamentId)).run();
      keptLines.forget(change, id, tournamentId);
      db.delete(seasonAdjustments)
        .where(and(eq(seasonAdjustments.seasonId, id), eq(seasonAdjustments.tournamentId, tournamentId)))
        .run();
      change.append({ stream: `season:${id}`, type: "nightRemoved", payload: { name, tournamentId } });
      store.touch(change);
    },
  };
}
