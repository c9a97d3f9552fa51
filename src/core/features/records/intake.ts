import { recordKinds, type RecordKind, type RecordOf, type SentRecord } from "#contract/core/records.ts";
import { counted, inWords } from "#domain/words.ts";
import type { Request } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { lockVenue, requireWriter } from "../venues/index.ts";
import { dropUnusedImages } from "./images.ts";

/** `value` is null for one that is deleted. It runs as the venue, with the venue locked. */
export type Listener<Kind extends RecordKind> = (
  tx: Tx,
  venueId: string,
  id: string,
  value: RecordOf<Kind> | null,
) => Promise<void>;

export interface Listening {
  kind: string;
  listener: Listener<never>;
}

interface Scope extends Platform {
  listeners: Listening[];
}

type Named = Pick<SentRecord, "kind" | "id">;

const MAX_KINDS_TOLD = 10;
const IS_AMONG = "(kind, id) IN (SELECT * FROM unnest($1::text[], $2::text[]))";

const isKind = (kind: string): kind is RecordKind => Object.hasOwn(recordKinds, kind);
const nameOf = ({ kind, id }: Named): string => JSON.stringify([kind, id]);
const columnsOf = (records: Named[]): string[][] => [
  records.map(({ kind }) => kind),
  records.map(({ id }) => id),
];
const deleted = ({ kind, id }: Named): SentRecord => ({ kind, id, value: null, mediaIds: [] });

async function replace(
  { secrets, listeners }: Scope,
  tx: Tx,
  venueId: string,
  sent: SentRecord[],
): Promise<void> {
  if (sent.length === 0) return;
  const gone = await tx.rows<Named & { value: Buffer }>(
    `DELETE FROM records WHERE ${IS_AMONG} RETURNING kind, id, value`,
    columnsOf(sent),
  );
  const kept = sent.filter(({ value }) => value !== null);
  await tx.run(
    `INSERT INTO records (venue_id, kind, id, value, media_ids)
     SELECT $5, kind, id, value, ARRAY(SELECT jsonb_array_elements_text(media_ids))
     FROM unnest($1::text[], $2::text[], $3::bytea[], $4::jsonb[]) AS sent (kind, id, value, media_ids)`,
    [
      ...columnsOf(kept),
      kept.map(({ value }) => secrets.seal(value)),
      kept.map(({ mediaIds }) => JSON.stringify(mediaIds)),
      venueId,
    ],
  );
  const before = new Map(gone.map((row) => [nameOf(row), secrets.unsealBytes(row.value).toString()]));
  for (const record of sent) {
    if ((before.get(nameOf(record)) ?? "null") === JSON.stringify(record.value)) continue;
    for (const { kind, listener } of listeners)
      if (kind === record.kind) await listener(tx, venueId, record.id, record.value as never);
  }
}

function sort(records: SentRecord[]): { taken: SentRecord[]; refused: Named[] } {
  const [taken, refused]: [SentRecord[], Named[]] = [[], []];
  for (const { value = null, ...record } of new Map(records.map((each) => [nameOf(each), each])).values()) {
    const read = isKind(record.kind) ? recordKinds[record.kind].safeParse(value) : null;
    // What cannot be read is dropped, or its older value, with a name since erased, would stay.
    taken.push(read?.success ? { ...record, value: read.data } : deleted(record));
    if (!read?.success && value !== null) refused.push(record);
  }
  return { taken, refused };
}

async function refusals(tx: Tx): Promise<string[]> {
  const sql = "SELECT kind, count(*) FROM refused_records GROUP BY kind ORDER BY kind LIMIT $1";
  return (await tx.rows<{ kind: string; count: number }>(sql, [MAX_KINDS_TOLD])).map(
    ({ kind, count }) =>
      `Core cannot read ${counted(count, "record")} of the kind "${inWords(kind)}", and asks again once it is upgraded.`,
  );
}

export async function takePage(
  scope: Scope,
  tx: Tx,
  { caller, body: { records, position, after, opensSweep, closesSweep } }: Request<"PUT /link/records">,
): Promise<{ refused: string[] }> {
  requireWriter(await lockVenue(tx, caller.id), caller.epoch);
  // Only the venue's own first page marks them, or a few changes that were on their way would pass for all there is.
  if (opensSweep) {
    await tx.run("UPDATE records SET is_stale = true WHERE NOT is_stale");
    await tx.run("DELETE FROM refused_records");
    await tx.run("UPDATE venues SET records_position = NULL");
  }
  const { taken, refused } = sort(records);
  await replace(scope, tx, caller.id, taken);
  await tx.run(`DELETE FROM refused_records WHERE ${IS_AMONG}`, columnsOf(taken));
  await tx.run("INSERT INTO refused_records SELECT $3, *, $4 FROM unnest($1::text[], $2::text[])", [
    ...[...columnsOf(refused), caller.id, scope.version],
  ]);
  if (closesSweep) {
    const stale = await tx.rows<Named>("SELECT kind, id FROM records WHERE is_stale");
    await replace(scope, tx, caller.id, stale.map(deleted));
  }
  if (position !== null) {
    await dropUnusedImages(tx);
    // Otherwise Core has been restored, or has asked for them all, and the next hello says where to go on from.
    const sql = "UPDATE venues SET records_position = $1 WHERE records_position IS NOT DISTINCT FROM $2";
    await tx.run(sql, [position, closesSweep ? null : after]);
  }
  return { refused: await refusals(tx) };
}
