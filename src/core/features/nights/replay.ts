import { recordOf } from "#domain/history/record-of.ts";
import type { NightRecord } from "#domain/history/record.ts";
import { replay, type History } from "#domain/tournament/evolve.ts";
import { isWithdrawn } from "#domain/tournament/history/events.ts";
import { resultRowsOf, timelineOf } from "#leaf/features/tournaments/index.ts";
import { upgrade } from "#leaf/platform/journal/upgrade.ts";

/** A replay holds up its worker. */
export const MAX_NIGHT_EVENTS = 200_000;

export interface StoredEvent {
  stream: string;
  type: string;
  schemaVersion: number;
  commandId: string;
  atMs: number;
  payload: string;
  isParked: boolean;
}

export interface Night {
  record: NightRecord;
  results: ReturnType<typeof resultRowsOf>;
  at: string;
  isImported: boolean;
}

/** By the Leaf's own code, as far as the first parked event. Null for a tournament that is not finished by then. */
export function replayNight(stored: StoredEvent[]): Night | null {
  if (stored.length > MAX_NIGHT_EVENTS) throw new Error(`It has more than ${MAX_NIGHT_EVENTS} events`);
  const parked = stored.findIndex(({ isParked }) => isParked);
  const rows = (parked < 0 ? stored : stored.slice(0, parked)).map((row) => ({
    ...row,
    payload: upgrade({ ...row, payload: JSON.parse(row.payload) as Record<string, unknown> }),
  }));
  const [first] = rows;
  if (!first) return null;
  const tournament = replay(rows.map(({ type, payload }) => ({ type, ...payload })) as unknown as History);
  const isImported = tournament.stage === "imported";
  if (isWithdrawn(tournament) || (tournament.stage !== "completed" && !isImported)) return null;
  const record = recordOf(tournament, timelineOf(rows, tournament));
  if (record.state !== "finished") return null;
  const at = record.startedAt ?? record.finishedAt ?? new Date(first.atMs).toISOString();
  return { record, at, isImported, results: resultRowsOf(tournament) };
}
