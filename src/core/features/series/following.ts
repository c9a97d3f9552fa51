import { isUuid, type Tx } from "../../platform/storage/database.ts";
import type { Dependencies } from "./dependencies.ts";

/** Stamps a venue's series with whatever it sends that could change one. Profiles do so by triggers. */
export function followVenues({ records, nights }: Dependencies): void {
  const STAMP = "UPDATE series_venues SET stamp = gen_random_uuid()";

  records.onChanged("series", async (tx, venueId, id, entry) => {
    if (!isUuid(id)) return;
    await tx.run(`${STAMP}, entry = $3 WHERE venue_id = $1 AND series_id = $2`, [
      ...[venueId, id, entry && JSON.stringify(entry)],
    ]);
    await tx.asPlatform(() =>
      tx.run("UPDATE series_finals SET is_resting = false WHERE host_id = $1 AND series_id = $2", [
        venueId,
        id,
      ]),
    );
  });

  // Once for a page of a thousand players.
  const stamped = new WeakMap<Tx, string>();
  records.onChanged("player", async (tx, venueId) => {
    if (stamped.get(tx) === venueId) return;
    stamped.set(tx, venueId);
    await tx.run(`${STAMP} WHERE venue_id = $1`, [venueId]);
  });

  nights.onChanged(async (tx, venueId, tournamentId) => {
    await tx.run(
      `${STAMP} WHERE venue_id = $1 AND (entry -> 'tournamentIds' ? $2 OR entry -> 'final' ->> 'tournamentId' = $2)`,
      [venueId, tournamentId],
    );
  });
}
