import { refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Tx } from "../../platform/storage/database.ts";

export interface VenueRow {
  leafId: string | null;
  name: string;
  epoch: string | null;
  recordsPosition: number | null;
  latestDelivery: number;
}

export async function addVenue(tx: Tx, name: string): Promise<string> {
  const sql = "INSERT INTO venues (name, folded_name) VALUES ($1, $2) RETURNING venue_id";
  const added = await tx.row(sql, [name, fold(name)]);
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
