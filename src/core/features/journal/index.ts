import type { Batch, Committed, SyncedEvent } from "#contract/core/journal.ts";
import { pageOfRows } from "#leaf/platform/http/paging.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Broker } from "../broker/index.ts";
import { welcome } from "./hello.ts";
import { takeIn } from "./intake.ts";
import { SUPERSEDED, type Scope } from "./store.ts";
import { drainStream } from "./stream.ts";
import { unpark } from "./unparking.ts";

export interface Journal {
  /** Call it once every feature listens for nights. */
  start: () => void;
  addRoutes: (router: Router) => void;
}

export function createJournal(scope: Scope, broker: Broker): Journal {
  const { db, chores, nights } = scope;
  const commit = (venueId: string, batch: Batch): Promise<Committed> =>
    db.asVenue(venueId, (tx) => takeIn(scope, tx, venueId, batch));

  return {
    start() {
      chores.every(500, () => drainStream(scope, commit));
      // Again later, as older workers go on parking during an upgrade.
      chores.every(10 * 60_000, () => unpark(db, nights));
      chores.every(10 * 60_000, nights.retryFailed);
    },
    addRoutes(router) {
      router.answer("POST /link/hello", async (request) => {
        const answer = await db.asVenue(request.caller.id, (tx) => welcome(scope, tx, request));
        if (!request.body.isOnBroker) await broker.push(request.caller.id);
        return answer;
      });
      router.answer("POST /link/journal", ({ caller, body }) => commit(caller.id, body));
      router.answer("GET /link/superseded", async ({ caller, query: { limit, cursor = "0" } }) => {
        const sql = `
          SELECT position, epoch, event_id, stream, type, schema_version, command_id, operator_id, device_id, at_ms, payload
          ${SUPERSEDED} ORDER BY at_ms DESC, position DESC, event_id LIMIT $1 OFFSET $2`;
        type Row = Omit<SyncedEvent, "payload"> & { payload: string };
        return pageOfRows(
          await db.asVenue(caller.id, (tx) => tx.rows<Row>(sql, [limit + 1, cursor])),
          limit,
          () => Number(cursor) + limit,
          (row) => ({
            ...row,
            at: instant(row.atMs),
            payload: JSON.parse(row.payload) as SyncedEvent["payload"],
          }),
        );
      });
    },
  };
}
