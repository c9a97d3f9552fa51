import type { Span } from "#contract/core/journal.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Nights } from "../nights/index.ts";
import { tournamentIdsIn } from "./intake.ts";

interface Epoch {
  epoch: string;
  countsUntil: number | null;
}

/** Each epoch's events that do not count, by the index. */
export const SUPERSEDED = `
  FROM epochs JOIN events USING (venue_id, epoch) WHERE counts_until IS NOT NULL AND position > counts_until`;

export const epochsOf = (tx: Tx): Promise<Epoch[]> => tx.rows("SELECT epoch, counts_until FROM epochs");

/** Makes this journal the one that counts. Whatever Core holds beyond it is superseded, until a restore brings it back. */
export async function takeOver(tx: Tx, nights: Nights, venueId: string, lineage: Span[]): Promise<void> {
  const limits = new Map<string, number | null>((await epochsOf(tx)).map(({ epoch }) => [epoch, 0]));
  for (const span of lineage) limits.set(span.epoch, span === lineage.at(-1) ? null : span.last);
  const values = [[...limits.keys()], [...limits.values()]];
  const changed = await tx.rows<{ stream: string }>(
    `SELECT DISTINCT stream FROM unnest($1::text[], $2::bigint[]) AS later (epoch, counts_until)
     JOIN epochs USING (epoch) JOIN events USING (venue_id, epoch)
     WHERE position > least(epochs.counts_until, later.counts_until)
       AND (position <= coalesce(epochs.counts_until, position)) <> (position <= coalesce(later.counts_until, position))`,
    values,
  );
  await tx.run(
    `INSERT INTO epochs SELECT $3, * FROM unnest($1::text[], $2::bigint[])
     ON CONFLICT (venue_id, epoch) DO UPDATE SET counts_until = excluded.counts_until`,
    [...values, venueId],
  );
  await tx.run("UPDATE venues SET epoch = $1", [lineage.at(-1)?.epoch]);
  for (const id of tournamentIdsIn(changed)) await nights.project(tx, venueId, id);
}

/** How far Core holds this journal without a gap. */
export async function heldOf(tx: Tx, lineage: Span[]): Promise<{ position: number; eventId: string | null }> {
  let held: { position: number; eventId: string | null } = { position: 0, eventId: null };
  for (const span of lineage) {
    // The writer's own epoch is not cut off at its length, so that a journal that has shrunk is noticed.
    const upTo = span === lineage.at(-1) ? Number.MAX_SAFE_INTEGER : span.last;
    const sql =
      "SELECT position, event_id FROM events WHERE epoch = $1 AND position <= $2 ORDER BY position DESC LIMIT 1";
    held = (await tx.row<typeof held>(sql, [span.epoch, upTo])) ?? held;
    if (held.position < span.last) break;
  }
  return held;
}
