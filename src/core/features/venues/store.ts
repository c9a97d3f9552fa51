import type { CoreVenueView } from "#contract/core/venues.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Tx } from "../../platform/storage/database.ts";

export interface VenueRow {
  leafId: string | null;
  name: string;
  epoch: string | null;
  recordsPosition: number | null;
  latestDelivery: number;
}

export const VENUE_VIEWS = `
  SELECT venue_id AS id, name, created_at, last_seen_at, report,
    CASE WHEN leaf_id IS NULL THEN 'invited'
      WHEN EXISTS (SELECT FROM venue_keys k WHERE k.venue_id = venues.venue_id AND revoked_at IS NULL) THEN 'enrolled'
      ELSE 'revoked' END AS standing
  FROM venues`;

export async function venueView(tx: Tx, id: string): Promise<CoreVenueView> {
  return (await tx.row<CoreVenueView>(`${VENUE_VIEWS} WHERE venue_id = $1`, [id])) ?? refuseMissing("venue");
}

export async function addVenue(tx: Tx, name: string): Promise<string> {
  const added = await tx.row("INSERT INTO venues (name) VALUES ($1) RETURNING venue_id", [name]);
  return (added as { venueId: string }).venueId;
}

/** Whatever changes a venue takes this first, so its changes go one at a time, on whichever worker. */
export async function lockVenue(tx: Tx, id: string): Promise<VenueRow> {
  const sql = `SELECT leaf_id, name, epoch, records_position, latest_delivery FROM venues
    WHERE venue_id = $1 FOR NO KEY UPDATE`;
  return (await tx.row<VenueRow>(sql, [id])) ?? refuseMissing("venue");
}

export function requireWriter(venue: Pick<VenueRow, "epoch">, epoch: string): void {
  if (venue.epoch !== epoch)
    throw new Problem(409, "fenced", "Another box has taken over this venue, after a restore.");
}
