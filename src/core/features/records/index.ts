import type { RecordKind, RecordOf } from "#contract/core/records.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { addImageRoutes, imageOf } from "./images.ts";
import { takePage, type Listener, type Listening } from "./intake.ts";

const ASK_AGAIN_EVERY_MS = 10 * 60_000;

/** What venues own and tell Core of. Only the venue changes them. */
export interface Records {
  get: <Kind extends RecordKind>(
    tx: Tx,
    venueId: string,
    kind: Kind,
    id: string,
  ) => Promise<RecordOf<Kind> | null>;
  /** By id. Without `ids`, all of that kind. */
  list: <Kind extends RecordKind>(
    tx: Tx,
    venueId: string,
    kind: Kind,
    ids?: string[],
  ) => Promise<Map<string, RecordOf<Kind>>>;
  imageOf: (
    tx: Tx,
    venueId: string,
    mediaId: string,
  ) => Promise<{ bytes: Buffer; contentType: string } | null>;
  /** Puts this in a record's place and deletes its images, until the venue next sends it. No listener hears of it. */
  overwrite: <Kind extends RecordKind>(
    tx: Tx,
    venueId: string,
    kind: Kind,
    id: string,
    value: RecordOf<Kind>,
  ) => Promise<void>;
  onChanged: <Kind extends RecordKind>(kind: Kind, listener: Listener<Kind>) => void;
  /** Has this transaction's venue send them all again. Those that do not come are deleted. */
  askForAll: (tx: Tx) => Promise<void>;
  addRoutes: (router: Router) => void;
}

async function askForAll(tx: Tx): Promise<void> {
  await tx.run("UPDATE venues SET records_position = NULL");
}

/** This version may be able to read what another could not. */
async function askAgainForRefused({ db, version }: Platform): Promise<void> {
  const sql = "SELECT DISTINCT venue_id FROM refused_records WHERE core_version <> $1";
  for (const { venueId } of await db.asPlatform((tx) => tx.rows<{ venueId: string }>(sql, [version]))) {
    await db.asVenue(venueId, async (tx) => {
      await askForAll(tx);
      await tx.run("UPDATE refused_records SET core_version = $1", [version]);
    });
  }
}

export function createRecords(platform: Platform): Records {
  const { db, secrets, chores } = platform;
  const listeners: Listening[] = [];
  chores.every(ASK_AGAIN_EVERY_MS, () => askAgainForRefused(platform));

  const list: Records["list"] = async (tx, venueId, kind, ids) => {
    const sql =
      "SELECT id, value FROM records WHERE venue_id = $1 AND kind = $2 AND ($3::text[] IS NULL OR id = ANY($3))";
    const rows = await tx.rows<{ id: string; value: Buffer }>(sql, [venueId, kind, ids ?? null]);
    return new Map(rows.map(({ id, value }) => [id, secrets.unseal(value) as RecordOf<typeof kind>]));
  };

  return {
    list,
    askForAll,
    get: async (tx, venueId, kind, id) => (await list(tx, venueId, kind, [id])).get(id) ?? null,
    onChanged: (kind, listener) => void listeners.push({ kind, listener }),
    imageOf: (tx, venueId, id) => imageOf(platform, tx, venueId, id),
    async overwrite(tx, venueId, kind, id, value) {
      const [IS_IT, which] = ["(venue_id, kind, id) = ($1, $2, $3)", [venueId, kind, id]];
      const images = `SELECT unnest(media_ids) FROM records WHERE ${IS_IT}`;
      await tx.run(`DELETE FROM record_media WHERE venue_id = $1 AND id IN (${images})`, which);
      await tx.run(`UPDATE records SET value = $4, media_ids = '{}' WHERE ${IS_IT}`, [
        ...which,
        secrets.seal(value),
      ]);
    },
    addRoutes(router) {
      router.answer("PUT /link/records", (request) =>
        db.asVenue(request.caller.id, (tx) => takePage({ ...platform, listeners }, tx, request)),
      );
      addImageRoutes(router, platform);
    },
  };
}
