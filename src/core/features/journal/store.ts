import type { SyncedEvent, Tally } from "#contract/core/journal.ts";
import { groupBy } from "#domain/lists.ts";
import { refuseField } from "#domain/refusal.ts";
import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Nights } from "../nights/index.ts";
import type { Records } from "../records/index.ts";
import { isReadable } from "./parking.ts";

export interface Scope extends Platform {
  nights: Nights;
  records: Records;
}

export interface Head {
  position: number;
  eventId: string;
}

export interface Held extends Head {
  isSuperseded: boolean;
}

/** The events that do not count. */
export const SUPERSEDED = "FROM events WHERE is_superseded";

export const TALLY = `(SELECT count(*) ${SUPERSEDED}) AS superseded,
  (SELECT count(*) FROM events WHERE is_parked AND NOT is_superseded) AS parked`;

export const tallyOf = (tx: Tx): Promise<Tally> => tx.row(`SELECT ${TALLY}`) as Promise<Tally>;

/** With the last event that counts. Undefined for an epoch that Core has not heard of. */
export async function findEpoch(
  tx: Tx,
  epoch: string,
): Promise<{ hasWritten: boolean; head: Head | null } | undefined> {
  const sql = `SELECT committed IS NOT NULL AS has_written,
      (SELECT json_build_object('position', position, 'eventId', event_id) FROM events
       WHERE NOT is_superseded ORDER BY position DESC LIMIT 1) AS head
    FROM epochs WHERE epoch = $1`;
  return tx.row(sql, [epoch]);
}

/** Core takes an event only after the one before it, so to hold one is to hold all that led to it. */
export const heldAmong = (tx: Tx, eventIds: string[]): Promise<Held[]> =>
  tx.rows("SELECT position, event_id, is_superseded FROM events WHERE event_id = ANY($1)", [eventIds]);

const INSERT = `
  INSERT INTO events SELECT $1, *, $2 FROM unnest($3::text[], $4::bigint[], $5::text[], $6::text[], $7::text[],
    $8::int[], $9::text[], $10::text[], $11::text[], $12::bigint[], $13::text[], $14::boolean[])`;

const BRING_BACK = `${INSERT}
  ON CONFLICT (venue_id, event_id) DO UPDATE SET is_superseded = false WHERE events.position = excluded.position`;

const COLUMNS = [
  ...["epoch", "position", "eventId", "stream", "type", "schemaVersion"],
  ...["commandId", "operatorId", "deviceId", "atMs"],
] as (keyof SyncedEvent)[];

const columnsOf = (events: SyncedEvent[]): unknown[][] => [
  ...COLUMNS.map((column) => events.map((event) => event[column])),
  events.map(({ payload }) => JSON.stringify(payload)),
  events.map((event) => !isReadable(event)),
];

/** So that an epoch's extent is known without reading its events. */
async function widenEpochs(tx: Tx, events: SyncedEvent[]): Promise<void> {
  const sql = `UPDATE epochs SET first = least(first, $2), last = greatest(last, $3),
    started_at_ms = coalesce(started_at_ms, $4) WHERE epoch = $1`;
  for (const [epoch, own] of groupBy(events, (event) => event.epoch))
    await tx.run(sql, [epoch, own[0]?.position, own.at(-1)?.position, own[0]?.atMs]);
}

/** Returns how many were new. */
export async function keepAsSuperseded(tx: Tx, venueId: string, events: SyncedEvent[]): Promise<number> {
  await widenEpochs(tx, events);
  return tx.run(`${INSERT} ON CONFLICT DO NOTHING`, [venueId, true, ...columnsOf(events)]);
}

/** Adds to the journal that counts. True if any was superseded, and now counts again as it was first sent. */
export async function append(
  tx: Tx,
  venueId: string,
  writer: string,
  events: SyncedEvent[],
): Promise<boolean> {
  // If the first is new, so are the rest, and a plain insert is quicker.
  const isHeld = (await heldAmong(tx, [events[0]?.eventId ?? ""])).length > 0;
  if ((await tx.run(isHeld ? BRING_BACK : INSERT, [venueId, false, ...columnsOf(events)])) < events.length)
    refuseField("events", "Must not have the id of an event at another position.");
  await widenEpochs(tx, events);
  await tx.run("UPDATE epochs SET committed = $2 WHERE epoch = $1", [writer, events.at(-1)?.position]);
  return isHeld;
}

/** Returns the streams that lost events. */
export const supersedeFrom = (tx: Tx, position: number): Promise<{ stream: string }[]> =>
  tx.rows(
    `WITH tail AS (UPDATE events SET is_superseded = true WHERE NOT is_superseded AND position >= $1 RETURNING stream)
     SELECT DISTINCT stream FROM tail`,
    [position],
  );
