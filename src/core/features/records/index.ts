import { recordKinds, type RecordKind, type RecordOf, type SentRecord } from "#contract/core/records.ts";
import { refuse } from "#domain/refusal.ts";
import { readImage } from "#leaf/features/media/index.ts";
import type { Router } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { lockVenue, requireWriter } from "../venues/index.ts";

/** As a Leaf's own limit. */
const MAX_MEDIA_BYTES = 2 * 1024 ** 3;

/** `value` is null for one that is deleted. It runs as the venue, with the venue locked. */
type Listener<Kind extends RecordKind> = (
  tx: Tx,
  venueId: string,
  id: string,
  value: RecordOf<Kind> | null,
) => Promise<void>;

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
  onChanged: <Kind extends RecordKind>(kind: Kind, listener: Listener<Kind>) => void;
  /** Has this transaction's venue send them all again. Those that do not come are deleted. */
  askForAll: (tx: Tx) => Promise<void>;
  addRoutes: (router: Router) => void;
}

const isKind = (kind: string): kind is RecordKind => Object.hasOwn(recordKinds, kind);

export function createRecords({ db, secrets }: Platform): Records {
  const listeners: { kind: string; listener: Listener<never> }[] = [];

  const list: Records["list"] = async (tx, venueId, kind, ids) => {
    const sql =
      "SELECT id, value FROM records WHERE venue_id = $1 AND kind = $2 AND ($3::text[] IS NULL OR id = ANY($3))";
    const rows = await tx.rows<{ id: string; value: Buffer }>(sql, [venueId, kind, ids ?? null]);
    return new Map(rows.map(({ id, value }) => [id, secrets.unseal(value) as RecordOf<typeof kind>]));
  };

  async function replace(tx: Tx, venueId: string, sent: SentRecord[]): Promise<void> {
    if (sent.length === 0) return;
    const keys = [sent.map(({ kind }) => kind), sent.map(({ id }) => id)];
    const IS_SENT = "IN (SELECT * FROM unnest($1::text[], $2::text[]))";
    const gone = await tx.rows<{ kind: string; id: string; value: Buffer }>(
      `DELETE FROM records WHERE (kind, id) ${IS_SENT} RETURNING kind, id, value`,
      keys,
    );
    await tx.run(
      "INSERT INTO records SELECT $4, * FROM unnest($1::text[], $2::text[], $3::bytea[]) AS sent (kind, id, value) WHERE value IS NOT NULL",
      [...keys, sent.map(({ value }) => (value === null ? null : secrets.seal(value))), venueId],
    );
    await tx.run(`DELETE FROM record_media WHERE (kind, record_id) ${IS_SENT} AND id <> ALL($3)`, [
      ...keys,
      sent.flatMap(({ mediaIds }) => mediaIds),
    ]);
    const before = new Map(
      gone.map(({ kind, id, value }) => [`${kind} ${id}`, secrets.unsealBytes(value).toString()]),
    );
    for (const { kind, id, value } of sent) {
      if ((before.get(`${kind} ${id}`) ?? "null") === JSON.stringify(value)) continue;
      for (const each of listeners)
        if (each.kind === kind) await each.listener(tx, venueId, id, value as never);
    }
  }

  function sort(records: SentRecord[]): { taken: SentRecord[]; refused: string[] } {
    const [taken, refused] = [new Map<string, SentRecord>(), new Set<string>()];
    for (const { value = null, ...record } of records) {
      const { kind, id } = record;
      const read = isKind(kind) ? recordKinds[kind].nullable().safeParse(value) : null;
      // What cannot be read is dropped, or its older value, with a name since erased, would stay.
      taken.set(
        `${kind} ${id}`,
        read?.success ? { ...record, value: read.data } : { kind, id, value: null, mediaIds: [] },
      );
      if (!read?.success) refused.add(`This Core cannot read a record of the kind ${kind}.`);
    }
    return { taken: [...taken.values()], refused: [...refused] };
  }

  return {
    list,
    get: async (tx, venueId, kind, id) => (await list(tx, venueId, kind, [id])).get(id) ?? null,
    onChanged: (kind, listener) => void listeners.push({ kind, listener }),
    async imageOf(tx, venueId, id) {
      const sql = "SELECT bytes FROM record_media WHERE venue_id = $1 AND id = $2";
      const row = await tx.row<{ bytes: Buffer }>(sql, [venueId, id]);
      const bytes = row && secrets.unsealBytes(row.bytes);
      return bytes ? { bytes, contentType: readImage(bytes).contentType } : null;
    },
    async askForAll(tx) {
      await tx.run("UPDATE records SET is_stale = true");
      await tx.run("UPDATE venues SET records_position = NULL");
    },
    addRoutes(router) {
      router.answer("PUT /link/records", ({ caller, body: { records, position } }) =>
        db.asVenue(caller.id, async (tx) => {
          requireWriter(await lockVenue(tx, caller.id), caller.epoch);
          const { taken, refused } = sort(records);
          await replace(tx, caller.id, taken);
          if (position !== null) {
            const stale = await tx.rows<SentRecord>("SELECT kind, id FROM records WHERE is_stale");
            await replace(
              tx,
              caller.id,
              stale.map((record) => ({ ...record, value: null, mediaIds: [] })),
            );
            await tx.run(
              "DELETE FROM record_media m WHERE NOT EXISTS (SELECT FROM records r WHERE (r.kind, r.id) = (m.kind, m.record_id))",
            );
            await tx.run("UPDATE venues SET records_position = $1", [position]);
          }
          return { refused };
        }),
      );
      router.answer("POST /link/media/missing", async ({ caller, body }) => {
        const sql = "SELECT unnest($1::text[]) AS id EXCEPT SELECT id FROM record_media";
        const rows = await db.asVenue(caller.id, (tx) => tx.rows<{ id: string }>(sql, [body.ids]));
        return { ids: rows.map(({ id }) => id) };
      });
      router.answer("PUT /link/media/{id}", ({ caller, params, query, file }) => {
        readImage(file);
        return db.asVenue(caller.id, async (tx) => {
          const sql = "SELECT FROM record_media HAVING sum(octet_length(bytes)) > $1";
          if (await tx.row(sql, [MAX_MEDIA_BYTES]))
            refuse("media_full", "Core holds at most 2 GB of a venue's images.");
          await tx.run("INSERT INTO record_media VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING", [
            ...[caller.id, params.id, query.kind, query.recordId, secrets.sealBytes(file)],
          ]);
          return {};
        });
      });
    },
  };
}
