import type { AdminAction } from "#contract/core/activity.ts";
import { pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import { isUuid, type Tx } from "../../platform/storage/database.ts";

/** A caller is made for each request, so this holds the requests that have told of themselves. */
const recorded = new WeakSet<object>();

/** `what` is kept for good, so it names no player. `subjectId` puts it on a venue's page. */
export async function recordAction(
  tx: Tx,
  admin: { id: string },
  what: string,
  subjectId: string | null = null,
): Promise<void> {
  const sql =
    "INSERT INTO admin_actions (admin_name, what, subject_id) SELECT name, $2, $3 FROM admins WHERE id = $1";
  await tx.asPlatform(() => tx.run(sql, [admin.id, what, subjectId]));
  tx.afterCommit(() => recorded.add(admin));
}

export function addActivityRoutes(router: Router, { db, onError }: Platform): void {
  // No route goes unrecorded: one with no words of its own is told by its summary.
  router.afterAdminWrite(async (caller, { summary }, { id }) => {
    if (recorded.has(caller)) return;
    const subjectId = id !== undefined && isUuid(id) ? id : null;
    await db.asPlatform((tx) => recordAction(tx, caller, summary, subjectId)).catch(onError);
  });

  router.answer("GET /admin/activity", async ({ query: { venueId = null, cursor = null, limit } }) => {
    const sql = `
      SELECT id, at, admin_name AS admin, what,
        (SELECT json_build_object('id', venue_id, 'name', name) FROM venues WHERE venue_id = subject_id) AS venue
      FROM admin_actions WHERE ($1::uuid IS NULL OR subject_id = $1) AND ($2::bigint IS NULL OR id < $2)
      ORDER BY id DESC LIMIT $3`;
    const rows = await db.asPlatform((tx) => tx.rows<AdminAction>(sql, [venueId, cursor, limit + 1]));
    return pageOfRows(
      rows,
      limit,
      ({ id }) => id,
      (row) => row,
    );
  });
}
