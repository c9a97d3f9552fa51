import { refuse } from "#domain/refusal.ts";
import { readImage } from "#leaf/features/media/index.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";

/** As a Leaf's own limit. */
const MAX_MEDIA_BYTES = 2 * 1024 ** 3;

export async function imageOf(
  { secrets }: Platform,
  tx: Tx,
  venueId: string,
  id: string,
): Promise<{ bytes: Buffer; contentType: string } | null> {
  const sql = "SELECT bytes FROM record_media WHERE venue_id = $1 AND id = $2";
  const row = await tx.row<{ bytes: Buffer }>(sql, [venueId, id]);
  const bytes = row && secrets.unsealBytes(row.bytes);
  return bytes ? { bytes, contentType: readImage(bytes).contentType } : null;
}

/** An image may pass from one record to another, as in a merge, or belong to several. */
export async function dropUnusedImages(tx: Tx): Promise<void> {
  await tx.run(`
    DELETE FROM record_media WHERE id IN (
      SELECT id FROM record_media EXCEPT SELECT unnest(media_ids) FROM records WHERE media_ids <> '{}'
    )`);
}

export function addImageRoutes(router: Router, { db, secrets }: Platform): void {
  router.answer("POST /link/media/missing", async ({ caller, body }) => {
    const sql = "SELECT unnest($1::text[]) AS id EXCEPT SELECT id FROM record_media WHERE id = ANY($1)";
    const rows = await db.asVenue(caller.id, (tx) => tx.rows<{ id: string }>(sql, [body.ids]));
    return { ids: rows.map(({ id }) => id) };
  });
  router.answer("PUT /link/media/{id}", ({ caller, params, file }) => {
    readImage(file);
    return db.asVenue(caller.id, async (tx) => {
      if (await tx.row("SELECT FROM record_media HAVING sum(octet_length(bytes)) > $1", [MAX_MEDIA_BYTES]))
        refuse("media_full", "Core holds at most 2 GB of a venue's images.");
      const sql = "INSERT INTO record_media VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
      await tx.run(sql, [caller.id, params.id, secrets.sealBytes(file)]);
      return {};
    });
  });
}
