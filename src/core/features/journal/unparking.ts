import type { Database } from "../../platform/storage/database.ts";
import type { Nights } from "../nights/index.ts";
import { lockVenue } from "../venues/index.ts";
import { tournamentIdsIn } from "./intake.ts";
import { isReadable, type Shape } from "./parking.ts";

/** Takes in whatever an older Core parked and this one can read. */
export async function unpark(db: Database, nights: Nights): Promise<void> {
  const find = "SELECT DISTINCT venue_id, stream, type, schema_version FROM events WHERE is_parked";
  const shapes = await db.asPlatform((tx) => tx.rows<Shape & { venueId: string }>(find));
  for (const { venueId, ...shape } of shapes.filter(isReadable)) {
    await db.asVenue(venueId, async (tx) => {
      await lockVenue(tx, venueId);
      await tx.run(
        "UPDATE events SET is_parked = false WHERE is_parked AND stream = $1 AND type = $2 AND schema_version = $3",
        [...[shape.stream, shape.type, shape.schemaVersion]],
      );
      for (const id of tournamentIdsIn([shape])) await nights.project(tx, venueId, id);
    });
  }
}
