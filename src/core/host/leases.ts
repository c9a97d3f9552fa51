import type { HostReport } from "#contract/core/hosting.ts";
import type { Tx } from "../platform/storage/database.ts";
import type { Scope } from "./settings.ts";

/** What an owner says of a venue, so that whoever owns it next knows when to open it. */
export interface Standing {
  state: "resting" | "open" | "playing" | "failed";
  fault: string | null;
  /** Null leaves it as it was. */
  epoch: string | null;
  fetched: number | null;
  wakeAt: string | null;
}

const ALIVE = "SELECT id FROM hosts WHERE store = $2 AND lease_ends_at > now()";
const FAIR_SHARE = `ceil(
  (SELECT count(*) FROM hosted_venues WHERE store = $2)::numeric / greatest(1, (SELECT count(*) FROM (${ALIVE}) alive)))`;
const HELD = "(SELECT count(*) FROM hosted_venues WHERE owner = $1)";

/** One lease covers all of a host's venues. */
export async function renewLease(tx: Tx, { self, leaseMs }: Scope, report: HostReport): Promise<void> {
  const { id, store, url, pattern, name } = self;
  await tx.run(
    `INSERT INTO hosts VALUES ($1, $2, $3, $4, $5, now(), now() + $6 * interval '1 ms', $7)
     ON CONFLICT (id) DO UPDATE SET lease_ends_at = excluded.lease_ends_at, report = $7`,
    [id, store, url, pattern, name, leaseMs, report],
  );
  // Whoever listened at this address before has surely ended.
  await tx.run(
    "DELETE FROM hosts WHERE id <> $1 AND (store = $2 AND url = $3 OR lease_ends_at < now() - interval '1 hour')",
    [id, store, url],
  );
}

/**
 * Takes its share of the venues that have no owner, those in use first. Just after PostgreSQL has been away every
 * lease looks lapsed, so until the others have had time to renew theirs, it takes only what was given up.
 */
export async function claimVenues(tx: Tx, { self, leaseMs }: Scope, isSteady: boolean): Promise<string[]> {
  const rows = await tx.rows<{ venueId: string }>(
    `UPDATE hosted_venues SET owner = $1, fence = fence + 1 WHERE venue_id = ANY(ARRAY(
       SELECT venue_id FROM hosted_venues
       WHERE store = $2 AND (owner IS NULL OR owner <> $1 AND owner NOT IN (SELECT id FROM hosts WHERE
         lease_ends_at > now() OR NOT $3 OR pg_postmaster_start_time() > now() - $4 * interval '1 ms'))
       ORDER BY state = 'resting' LIMIT greatest(0, ${FAIR_SHARE} - ${HELD}) FOR UPDATE SKIP LOCKED))
     RETURNING venue_id`,
    [self.id, self.store, isSteady, leaseMs],
  );
  return rows.map(({ venueId }) => venueId);
}

/** Gives up what it has above its share, as when a host has been added. A venue in use is never moved for that. */
export async function shareVenues(tx: Tx, { self }: Scope, inUse: string[]): Promise<void> {
  await tx.run(
    `UPDATE hosted_venues SET owner = NULL WHERE venue_id = ANY(ARRAY(
       SELECT venue_id FROM hosted_venues
       WHERE owner = $1 AND state = 'resting' AND NOT must_join AND venue_id <> ALL($3::uuid[])
       LIMIT greatest(0, ${HELD} - ${FAIR_SHARE}) FOR UPDATE SKIP LOCKED))`,
    [self.id, self.store, inUse],
  );
}

export async function saveStandings(tx: Tx, { self }: Scope, standings: [string, Standing][]): Promise<void> {
  if (standings.length === 0) return;
  await tx.run(
    `UPDATE hosted_venues hosted SET state = said.state, fault = said.fault, wake_at = said."wakeAt",
       epoch = coalesce(said.epoch, hosted.epoch), fetched = coalesce(said.fetched, hosted.fetched),
       url = regexp_replace($3, '//[^:]+', '//' || host_name)
     FROM jsonb_to_recordset($2) AS said (id uuid, state text, fault text, epoch text, fetched bigint, "wakeAt" timestamptz)
     WHERE venue_id = said.id AND owner = $1`,
    [self.id, JSON.stringify(standings.map(([id, standing]) => ({ id, ...standing }))), self.pattern],
  );
}

export interface Due {
  venueId: string;
  /** Its epoch, if Core counts another box's journal in its place. */
  fencedEpoch: string | null;
}

/** Its venues that should be open with nobody asking: they were in use, or have something to do or to learn. */
export function dueVenues(tx: Tx, { self }: Scope): Promise<Due[]> {
  return tx.rows(
    `SELECT venue_id,
       (SELECT epoch FROM epochs WHERE (venue_id, epoch) = (hosted.venue_id, hosted.epoch) AND epoch <> venues.epoch) AS fenced_epoch
     FROM hosted_venues hosted JOIN venues USING (venue_id)
     WHERE owner = $1 AND ending IS NULL AND (
       state <> 'resting' OR must_join OR wake_at <= now() OR EXISTS (
         SELECT FROM venue_keys keys WHERE keys.venue_id = hosted.venue_id AND revoked_at IS NULL AND (
           rotate_at <= now() OR venues.epoch <> hosted.epoch
           OR EXISTS (SELECT FROM deliveries WHERE venue_id = hosted.venue_id AND serial > fetched))))
     ORDER BY state <> 'playing'`,
    [self.id],
  );
}
