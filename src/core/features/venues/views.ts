import { SILENT_AFTER_MINUTES, type CoreVenueView, type VenueJournal } from "#contract/core/venues.ts";
import { sumOf } from "#domain/lists.ts";
import { refuseMissing } from "#domain/refusal.ts";
import type { Tx } from "../../platform/storage/database.ts";

/** A table of `CoreVenueView`, with `folded_name` to search and sort by. */
export const VENUE_VIEWS = `(
  SELECT *,
    CASE WHEN standing <> 'enrolled' THEN standing
      WHEN hosting = 'failed' THEN 'trouble'
      WHEN hosting = 'resting' THEN 'resting'
      WHEN last_seen_at IS NULL OR last_seen_at < now() - interval '${SILENT_AFTER_MINUTES} minutes' THEN 'silent'
      WHEN report->'checks' @> '[{"state": "fault"}]' THEN 'trouble'
      WHEN EXISTS (SELECT FROM events WHERE venue_id = facts.id AND is_parked) THEN 'trouble'
      WHEN behind > 0 THEN 'behind'
      ELSE 'inStep' END AS state
  FROM (
    SELECT v.venue_id AS id, name, folded_name, created_at, last_seen_at, report,
      h.venue_id IS NOT NULL AS is_hosted,
      CASE WHEN h.owner IN (SELECT id FROM hosts WHERE lease_ends_at > now()) THEN h.state END AS hosting,
      greatest((report->'position')::bigint - coalesce(committed, 0), 0) AS behind,
      CASE WHEN leaf_id IS NULL THEN 'invited'
        WHEN v.venue_id IN (SELECT venue_id FROM venue_keys WHERE revoked_at IS NULL AND expires_at > now()) THEN 'enrolled'
        ELSE 'revoked' END AS standing
    FROM venues v LEFT JOIN epochs USING (venue_id, epoch)
    LEFT JOIN hosted_venues h ON h.venue_id = v.venue_id AND ending IS NULL
  ) AS facts
) AS views`;

export const VENUE_COLUMNS = "id, name, standing, state, behind, is_hosted, created_at, last_seen_at, report";

export async function venueView(tx: Tx, id: string): Promise<CoreVenueView> {
  const sql = `SELECT ${VENUE_COLUMNS} FROM ${VENUE_VIEWS} WHERE id = $1`;
  // Hosts are no venue's to see.
  return (await tx.asPlatform(() => tx.row<CoreVenueView>(sql, [id]))) ?? refuseMissing("venue");
}

const EPOCHS = `
  SELECT epoch, epoch = (SELECT epoch FROM venues) AS is_current, first, last, started_at_ms,
    coalesce(superseded, 0) AS superseded
  FROM epochs
  LEFT JOIN (SELECT epoch, count(*) AS superseded FROM events WHERE is_superseded GROUP BY epoch) AS lost USING (epoch)
  ORDER BY is_current DESC, started_at_ms DESC, first DESC`;

type EpochRow = Omit<VenueJournal["epochs"][number], "startedAt"> & { startedAtMs: number | null };

/** A box's clock may say anything. */
function instantOf(ms: number | null): string | null {
  const date = new Date(ms ?? NaN);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}

/** Of this transaction's venue. */
export async function journalView(tx: Tx): Promise<VenueJournal> {
  const epochs = await tx.rows<EpochRow>(EPOCHS);
  const counts = await tx.row(`
    SELECT coalesce((SELECT committed FROM epochs JOIN venues USING (venue_id, epoch)), 0) AS committed,
      (SELECT count(*) FROM events WHERE is_parked) AS parked, (SELECT count(*) FROM nights) AS nights`);
  return {
    ...(counts as Pick<VenueJournal, "committed" | "parked" | "nights">),
    superseded: sumOf(epochs, ({ superseded }) => superseded),
    epochs: epochs.map(({ startedAtMs, ...epoch }) => ({ ...epoch, startedAt: instantOf(startedAtMs) })),
  };
}
