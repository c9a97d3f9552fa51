import { pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "../../../platform/http/router.ts";
import { recordAction } from "../../activity/index.ts";
import type { Scope } from "../scope.ts";
import { listSeries } from "../store.ts";

export function addOversightRoutes(router: Router, { db, secrets, publishing }: Scope): void {
  const setTakenDown = (
    admin: { id: string },
    id: string,
    reason: string | null,
  ): Promise<Record<string, never>> =>
    db.asPlatform(async (tx) => {
      const sql = "UPDATE series SET taken_down_for = $2 WHERE id = $1";
      await publishing.change(tx, id, null, () => tx.run(sql, [id, reason && secrets.seal(reason)]));
      // By its id: its name may be the very thing that had to go.
      await recordAction(
        tx,
        admin,
        `${reason === null ? "Put back" : "Took down"} the series ${id.slice(0, 8)}`,
      );
      return {};
    });

  router.answer("GET /admin/series", async ({ query: { q = "", limit, cursor = "0" } }) => {
    const where = "strpos(lower(name), lower($1)) > 0 OR starts_with(id::text, $1)";
    const rows = await db.asPlatform((tx) =>
      listSeries(tx, secrets, [where, "LIMIT $2 OFFSET $3"], [q, limit + 1, cursor]),
    );
    return pageOfRows(
      rows,
      limit,
      () => Number(cursor) + limit,
      (row) => row,
    );
  });
  router.answer("POST /admin/series/{id}/take-down", ({ caller, params, body }) =>
    setTakenDown(caller, params.id, body.reason),
  );
  router.answer("POST /admin/series/{id}/restore", ({ caller, params }) =>
    setTakenDown(caller, params.id, null),
  );
}
