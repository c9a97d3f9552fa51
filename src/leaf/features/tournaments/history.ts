import { eq } from "drizzle-orm";
import { recordOf, type Moment, type Timeline } from "#domain/history/record-of.ts";
import type { NightRecord } from "#domain/history/record.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { clockAt, type Anchor } from "#domain/tournament/clock/arithmetic.ts";
import { evolve, replay, type History } from "#domain/tournament/evolve.ts";
import { isWithdrawn, type HistoryEvent } from "#domain/tournament/history/events.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { instant, type Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { JournalRow } from "#leaf/platform/journal/reader.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import type { Players } from "../players/index.ts";
import { projectResults, summaryOf } from "./projections.ts";
import { eventOf, streamOf } from "./store.ts";
import { results, tournaments } from "./tables.ts";

/** Nights as records. It stands on the journal alone, so the command line can use it beside a running server. */
export interface Nights {
  has: (id: string) => boolean;
  /** Spares a replay where the tournament is at hand. */
  recordOf: (id: string, tournament?: Tournament) => NightRecord;
  /** Adds a night that was run elsewhere, or replaces the record of one. Returns its id. */
  record: (change: Change, record: NightRecord, id?: string) => string;
  withdraw: (change: Change, id: string) => void;
  /** In ten-thousandths, by the id that each player entered under. */
  setPoints: (id: string, points: Iterable<readonly [playerId: string, points: number]>) => void;
}

const givePoints = prepared((db) =>
  db.$client.prepare("UPDATE results SET points = ? WHERE tournament_id = ? AND player_id = ?"),
);

export function timelineOf(
  rows: Pick<JournalRow, "type" | "payload" | "atMs" | "commandId">[],
  { settings, clock, stage }: Tournament,
): Timeline {
  const moments = new Map<string, Moment>();
  let anchored: { clock: Anchor; atMs: number } = {
    clock: { ...clock, state: "idle", position: 0, elapsedMs: 0 },
    atMs: 0,
  };
  let latest = clock;
  for (const { payload, atMs, commandId } of rows) {
    if (payload.clock) anchored = { clock: payload.clock as Anchor, atMs };
    const sinceMs = Math.max(0, atMs - anchored.atMs);
    latest = clockAt(anchored.clock, settings.levels, anchored.clock.serverTimeMs + sinceMs);
    moments.set(commandId, { at: instant(atMs), clock: latest });
  }
  const timeOf = (row: { atMs: number } | undefined): string | null => (row ? instant(row.atMs) : null);
  return {
    startedAt: timeOf(rows.find(({ type }) => type === "started")),
    finishedAt: stage === "completed" ? timeOf(rows.findLast(({ type }) => type === "completed")) : null,
    momentOf: (actionId) => moments.get(actionId),
    latest: latest.state === "idle" ? clock : latest,
  };
}

const replayed = (rows: JournalRow[]): Tournament =>
  rows.length === 0 ? refuseMissing("tournament") : replay(rows.map(eventOf) as unknown as History);

const msOf = (at: string | null): number | null => (at === null ? null : Date.parse(at));

export function createNights({ db, journal, machine }: Platform, players: Players): Nights {
  function append(change: Change, id: string, event: HistoryEvent): Tournament {
    const before = replayed(journal.stream(streamOf(id)));
    const { type, ...payload } = event;
    change.append({ stream: streamOf(id), type, payload });
    const gone = db.delete(results).where(eq(results.tournamentId, id)).returning().all();
    for (const { playerId } of gone) players.countVisit(playerId, -1);
    return evolve(before, event);
  }

  function create(change: Change, { name, currency, timeZone, settings }: NightRecord): string {
    const id = machine.newId();
    const payload = { id, name, templateId: null, currency, timeZone, settings, tables: [] };
    const createdPosition = change.append({ stream: streamOf(id), type: "created", payload });
    const blank = { stage: "imported", createdAtMs: change.atMs, entries: 0, prizePool: 0 } as const;
    db.insert(tournaments)
      .values({ id, name, currency, createdPosition, ...blank })
      .run();
    return id;
  }

  return {
    has: (id) =>
      db.select({ id: tournaments.id }).from(tournaments).where(eq(tournaments.id, id)).get() !== undefined,
    recordOf(id, given) {
      const rows = journal.stream(streamOf(id));
      const tournament = given ?? replayed(rows);
      if (isWithdrawn(tournament)) refuseMissing("tournament");
      return recordOf(tournament, timelineOf(rows, tournament));
    },
    record(change, record, id = create(change, record)) {
      const night = append(change, id, { type: "historyRecorded", record });
      const [startedAtMs, finishedAtMs] = [msOf(record.startedAt), msOf(record.finishedAt)];
      const firstSaleMs = msOf(
        record.players.find(({ purchases }) => purchases[0]?.at)?.purchases[0]?.at ?? null,
      );
      const createdAtMs = startedAtMs ?? firstSaleMs ?? change.atMs;
      db.update(tournaments)
        .set({
          ...summaryOf(night),
          ...{ currency: night.currency, importedState: record.state, createdAtMs, startedAtMs },
          finishedAtMs: record.state === "finished" ? (finishedAtMs ?? createdAtMs) : null,
        })
        .where(eq(tournaments.id, id))
        .run();
      projectResults(db, night);
      for (const { playerId } of night.outcome?.results ?? []) players.countVisit(playerId, 1);
      return id;
    },
    withdraw(change, id) {
      append(change, id, { type: "historyWithdrawn" });
      db.delete(tournaments).where(eq(tournaments.id, id)).run();
    },
    setPoints(id, scores) {
      for (const [playerId, points] of scores) givePoints(db).run(points, id, playerId);
    },
  };
}
