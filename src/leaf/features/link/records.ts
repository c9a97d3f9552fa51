import { setImmediate as yieldToDesk } from "node:timers/promises";
import { MAX_BATCH_BYTES } from "#contract/core/journal.ts";
import type { RecordKind, RecordOf, SentRecord } from "#contract/core/records.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { kindOf } from "#leaf/platform/journal/upgrade.ts";
import type { Media } from "../media/index.ts";
import type { Ask } from "./caller.ts";

/** Small, as each piece is read between two of the desk's commands. */
const [ROWS_AT_ONCE, RECORDS_AT_ONCE, BUSY_MS] = [500, 500, 4];

/** A row of the journal, with its stream split at the colon. */
export interface Happening {
  kind: string;
  id: string;
  type: string;
  payload: () => Record<string, unknown>;
}

export interface Source<Kind extends RecordKind> {
  /** The ids of the records that this may have changed, or "all". Too many cost only time. */
  touchedBy: (happening: Happening) => string[] | "all";
  allIds: () => string[];
  /** Null for one that is gone, or is not to be shared. */
  read: (id: string) => RecordOf<Kind> | null;
  mediaIdsOf?: (value: RecordOf<Kind>) => string[];
}

export type Sources = Map<string, Source<RecordKind>>;

export interface RecordSender {
  /** Sends what changed after `from`, or everything with null. Returns why Core left any out. */
  send: (ask: Ask, from: number | null, to: number) => Promise<string[]>;
}

export function createRecordSender({ db }: Platform, media: Media, sources: Sources): RecordSender {
  async function touched(from: number | null, to: number): Promise<[kind: string, ids: Set<string>][]> {
    const found = [...sources].map(([kind, source]) => ({
      kind,
      source,
      ids: new Set<string>(),
      isAll: from === null,
    }));
    const rows = db.$client.prepare(
      "SELECT position, stream, type FROM journal WHERE position > ? AND position <= ?",
    );
    const payloadAt = (position: number): Record<string, unknown> =>
      JSON.parse(
        db.$client.prepare("SELECT payload FROM journal WHERE position = ?").pluck().get(position) as string,
      ) as Record<string, unknown>;
    for (let after = from ?? to; after < to; after += ROWS_AT_ONCE) {
      type Row = { position: number; stream: string; type: string };
      for (const { position, stream, type } of rows.all(after, Math.min(after + ROWS_AT_ONCE, to)) as Row[]) {
        const kind = kindOf(stream);
        const happening = {
          kind,
          type,
          id: stream.slice(kind.length + 1),
          payload: () => payloadAt(position),
        };
        for (const each of found) {
          const ids = each.source.touchedBy(happening);
          if (ids === "all") each.isAll = true;
          else for (const id of ids) each.ids.add(id);
        }
      }
      await yieldToDesk();
    }
    return found.map(({ kind, source, ids, isAll }) => [
      kind,
      isAll ? new Set([...ids, ...source.allIds()]) : ids,
    ]);
  }

  async function sendImages(ask: Ask, records: SentRecord[]): Promise<void> {
    const owners = new Map(records.flatMap((record) => record.mediaIds.map((id) => [id, record] as const)));
    if (owners.size === 0) return;
    for (const id of (await ask("POST /link/media/missing", { body: { ids: [...owners.keys()] } })).ids) {
      const [file, owner] = [media.bytesOf(id), owners.get(id)];
      if (file?.length && owner)
        await ask("PUT /link/media/{id}", { id, file, query: { kind: owner.kind, recordId: owner.id } });
    }
  }

  return {
    async send(ask, from, to) {
      const refused = new Set<string>();
      let page = { records: [] as SentRecord[], size: 0 };
      let [hasSent, restedMs] = [false, performance.now()];
      async function flush(position: number | null): Promise<void> {
        const { records } = page;
        [page, hasSent] = [{ records: [], size: 0 }, true];
        await sendImages(ask, records);
        for (const why of (await ask("PUT /link/records", { body: { records, position } })).refused)
          refused.add(why);
      }

      for (const [kind, ids] of await touched(from, to)) {
        const source = sources.get(kind) as Source<RecordKind>;
        for (const id of ids) {
          const value = source.read(id);
          page.records.push({ kind, id, value, mediaIds: (value && source.mediaIdsOf?.(value)) ?? [] });
          page.size += JSON.stringify(value).length;
          if (page.size >= MAX_BATCH_BYTES || page.records.length >= RECORDS_AT_ONCE) await flush(null);
          if (performance.now() - restedMs > BUSY_MS)
            restedMs = await yieldToDesk().then(() => performance.now());
        }
      }
      // Most of a night touches no record, and then Core need not be called.
      // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- flush sets it.
      if (hasSent || from === null || page.records.length > 0) await flush(to);
      return [...refused];
    },
  };
}
