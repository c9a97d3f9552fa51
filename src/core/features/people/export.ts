import { PROFILE_EXPORT_FORMAT, type ProfileExport } from "#contract/core/privacy.ts";
import type { RecordOf } from "#contract/core/records.ts";
import { groupBy } from "#domain/lists.ts";
import { reworded, type Traces } from "#domain/players/mentions.ts";
import { eventsAmong, withoutOthers } from "#leaf/features/erasure/index.ts";
import { readImage } from "#leaf/features/media/index.ts";
import { upgrade } from "#leaf/platform/journal/upgrade.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { historyOf, recordOver, standingsOf, venuesOf } from "./career.ts";
import { tiesOf } from "./identities.ts";
import { linkView, type Linked } from "./links.ts";
import type { Scope } from "./scope.ts";

type AtVenue = ProfileExport["venues"][number];

/** What staff have typed. */
const TYPED = /^(notes|value)$/;

const dataUrlOf = (bytes: Buffer | null | undefined): string | null =>
  bytes ? `data:${readImage(bytes).contentType};base64,${bytes.toString("base64")}` : null;

function tracesOf(records: RecordOf<"player">[]): Traces {
  const kept = records.filter((record) => record.mergedInto === null);
  return {
    names: kept.map(({ name }) => name),
    nicknames: kept.flatMap(({ nickname }) => nickname ?? []),
    contacts: kept.flatMap(({ email, phone }) => [email ?? [], phone ?? []].flat()),
  };
}

async function recordAt(
  { records }: Scope,
  tx: Tx,
  { venueId, playerId }: Linked,
): Promise<Pick<AtVenue, "record" | "photo">> {
  const [tie] = await tiesOf(tx, venueId, [playerId]);
  const everyone = await records.list(tx, venueId, "player");
  const record = tie && !tie.isDisputed ? everyone.get(tie.keptId) : undefined;
  if (record?.mergedInto !== null) return { record: null, photo: null };
  const others = tracesOf([...everyone.values()].filter((each) => each !== record));
  const image = record.photoId === null ? null : await records.imageOf(tx, venueId, record.photoId);
  return {
    record: reworded(record, TYPED, withoutOthers(others, tracesOf([record]))),
    photo: dataUrlOf(image?.bytes),
  };
}

interface Stored {
  position: number;
  stream: string;
  type: string;
  schemaVersion: number;
  atMs: number;
  payload: string;
}

/** Of their records, and of the tournaments that they entered, finished or not, with those that a restore left behind. */
async function eventsAt(tx: Tx, { venueId, playerIds }: Linked): Promise<AtVenue["events"]> {
  const stored = await tx.rows<Stored>(
    `SELECT position, stream, type, schema_version, at_ms, payload FROM events
     WHERE venue_id = $1 AND NOT is_parked AND stream IN (
       SELECT 'player:' || unnest($2::text[])
       UNION SELECT stream FROM events WHERE venue_id = $1 AND type IN ('entered', 'historyRecorded')
         AND EXISTS (SELECT FROM unnest($2::text[]) id WHERE strpos(payload, id) > 0)
     ) ORDER BY position`,
    [venueId, playerIds],
  );
  const rows = stored.map((row) => ({
    ...{ ...row, personal: null },
    payload: upgrade({ ...row, payload: JSON.parse(row.payload) as Record<string, unknown> }),
  }));
  const entryIds = rows
    .filter(({ type, payload }) => type === "entered" && playerIds.includes(payload.playerId as string))
    .map(({ payload }) => (payload.sale as { entryId: string }).entryId);
  const own = new Set([...playerIds, ...entryIds]);
  return [...groupBy(rows, ({ stream }) => stream)]
    .flatMap(([stream, some]) =>
      stream.startsWith("player:")
        ? eventsAmong(
            some.map((row) => ({
              ...row,
              payload: { playerId: stream.slice(7), fields: row.payload.fields },
            })),
            own,
          )
        : eventsAmong(some, own),
    )
    .sort((a, b) => a.position - b.position)
    .map(({ at, type, about, facts }) => ({ at, type, about, facts }));
}

export async function exportOf(scope: Scope, tx: Tx, personId: string): Promise<ProfileExport> {
  const { store, hooks } = scope;
  const [person, linked] = [await store.get(tx, personId), await venuesOf(tx, personId)];
  const [venues, parts]: [AtVenue[], Record<string, unknown>] = [[], {}];
  for (const venue of linked)
    venues.push({
      ...{ ...linkView(venue), playerIds: venue.playerIds, ...(await recordAt(scope, tx, venue)) },
      events: await eventsAt(tx, venue),
    });
  for (const [name, part] of hooks.export) parts[name] = await part(tx, { personId, venues: linked });
  const history = await historyOf(tx, linked);
  return {
    ...{ format: PROFILE_EXPORT_FORMAT, version: 1, at: new Date().toISOString() },
    profile: { ...person, photo: dataUrlOf(await store.photoOf(tx, personId)) },
    sessions: await tx.rows("SELECT expires_at FROM sessions WHERE subject_id = $1 ORDER BY 1", [personId]),
    ...{
      statistics: recordOver(history),
      history,
      standings: await standingsOf(scope, tx, personId, linked),
    },
    ...{ ...parts, venues },
  };
}
