import { groupBy } from "#domain/lists.ts";
import type { Database } from "../../platform/storage/database.ts";
import type { Nights } from "../nights/index.ts";
import { lockVenue } from "../venues/index.ts";
import { isReadable, type Shape } from "./parking.ts";

const UNPARK = `
  WITH freed AS (
    UPDATE events SET is_parked = false
    WHERE is_parked AND starts_with(stream, $1) AND type = $2 AND schema_version = $3 RETURNING stream)
  SELECT DISTINCT stream FROM freed`;

/** Takes in whatever an older Core parked and this one can read. */
export async function unpark(db: Database, nights: Nights): Promise<void> {
  // Of a stream, only its kind matters.
  const find = `SELECT DISTINCT venue_id, left(stream, strpos(stream, ':')) AS stream, type, schema_version
    FROM events WHERE is_parked AND strpos(stream, ':') > 0`;
  const shapes = await db.asPlatform((tx) => tx.rows<Shape & { venueId: string }>(find));
  for (const [venueId, readable] of groupBy(shapes.filter(isReadable), (shape) => shape.venueId)) {
    await db.asVenue(venueId, async (tx) => {
      await lockVenue(tx, venueId);
      const changed: { stream: string }[][] = [];
      for (const { stream, type, schemaVersion } of readable)
        changed.push(await tx.rows(UNPARK, [stream, type, schemaVersion]));
      await nights.follow(tx, venueId, [], changed.flat());
    });
  }
}
