import type { Batch, Committed, SyncedEvent } from "#contract/core/journal.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Nights } from "../nights/index.ts";
import { lockVenue } from "../venues/index.ts";
import { isReadable } from "./parking.ts";

const TOURNAMENT = "tournament:";
const ENDINGS = ["completed", "historyRecorded"];

const INSERT = `
  INSERT INTO events SELECT $1, * FROM unnest($2::text[], $3::bigint[], $4::text[], $5::text[], $6::text[], $7::int[],
    $8::text[], $9::text[], $10::text[], $11::bigint[], $12::text[], $13::boolean[])
  ON CONFLICT DO NOTHING`;

const COLUMNS = [
  ...["epoch", "position", "eventId", "stream", "type", "schemaVersion"],
  ...["commandId", "operatorId", "deviceId", "atMs"],
] as (keyof SyncedEvent)[];

export const tournamentIdsIn = (rows: { stream: string }[]): string[] => [
  ...new Set(
    rows.flatMap(({ stream }) => (stream.startsWith(TOURNAMENT) ? stream.slice(TOURNAMENT.length) : [])),
  ),
];

/** Only a finish, or whatever follows one, is worth a replay. */
async function nightsTouchedBy(tx: Tx, events: SyncedEvent[]): Promise<Set<string>> {
  const ids = tournamentIdsIn(events);
  const sql = "SELECT tournament_id FROM nights WHERE tournament_id = ANY($1)";
  const finished = ids.length > 0 ? await tx.rows<{ tournamentId: string }>(sql, [ids]) : [];
  const endings = events.filter(({ type }) => ENDINGS.includes(type));
  return new Set([...finished.map(({ tournamentId }) => tournamentId), ...tournamentIdsIn(endings)]);
}

/** Stores what follows on from the writer's cursor. A repeat, or a batch after a gap, changes nothing. */
export async function takeIn(
  tx: Tx,
  nights: Nights,
  venueId: string,
  { epoch, events }: Batch,
): Promise<Committed> {
  const venue = await lockVenue(tx, venueId);
  const isFenced = venue.epoch !== epoch;
  const epochs = await tx.rows<{ epoch: string; committed: number | null }>(
    "SELECT epoch, committed FROM epochs",
  );
  const committed = epochs.find((each) => each.epoch === epoch)?.committed ?? null;
  if (committed === null) return { epoch, position: null, isFenced };

  const known = new Set(epochs.map((each) => each.epoch));
  const fresh: SyncedEvent[] = [];
  for (const event of events)
    if (event.position === committed + fresh.length + 1 && known.has(event.epoch)) fresh.push(event);
  const position = committed + fresh.length;
  if (fresh.length === 0) return { epoch, position, isFenced };

  await tx.run(INSERT, [
    venueId,
    ...COLUMNS.map((column) => fresh.map((event) => event[column])),
    fresh.map(({ payload }) => JSON.stringify(payload)),
    fresh.map((event) => !isReadable(event)),
  ]);
  await tx.run("UPDATE epochs SET committed = $2 WHERE epoch = $1", [epoch, position]);
  if (!isFenced) for (const id of await nightsTouchedBy(tx, fresh)) await nights.project(tx, venueId, id);
  return { epoch, position, isFenced };
}
