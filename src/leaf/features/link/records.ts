import { MAX_BATCH_BYTES } from "#contract/core/journal.ts";
import {
  MAX_RECORD_BYTES,
  MAX_RECORD_IMAGES,
  type RecordKind,
  type RecordOf,
  type SentRecord,
} from "#contract/core/records.ts";
import { inWords } from "#domain/words.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { kindOf } from "#leaf/platform/journal/upgrade.ts";
import type { Media } from "../media/index.ts";
import type { Ask } from "./caller.ts";
import { createPace } from "./pace.ts";

const [ROWS_AT_ONCE, RECORDS_AT_ONCE] = [500, 500];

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
  /** Commands run between two ids, so a long list may be read a page at a time. */
  allIds: () => Iterable<string>;
  /** Null for one that is gone, or is not to be shared. */
  read: (id: string) => RecordOf<Kind> | null;
  mediaIdsOf?: (value: RecordOf<Kind>) => string[];
}

export type Sources = Map<string, Source<RecordKind>>;

export interface RecordSender {
  /** Sends what changed after `from`, or everything with null. One that cannot go holds up no other. */
  send: (ask: Ask, from: number | null, to: number) => Promise<string[]>;
  /** Why any are left out. */
  refused: () => string[];
  /** More than one page is on its way. */
  isSendingMany: () => boolean;
}

interface Due {
  kind: string;
  source: Source<RecordKind>;
  ids: Set<string>;
  isAll: boolean;
}

function* idsIn({ source, ids, isAll }: Due): Iterable<string> {
  yield* ids;
  if (isAll) for (const id of source.allIds()) if (!ids.has(id)) yield id;
}

/** It would be refused again, however long Felt waited. */
const isAboutTheImage = (error: unknown): error is Problem =>
  error instanceof Problem &&
  (error.body.code === "media_full" || [400, 413, 415].includes(error.body.status));

export function createRecordSender({ db, onError }: Platform, media: Media, sources: Sources): RecordSender {
  const pace = createPace();
  /** By kind and id. Those that could not be read are tried again with each sending. */
  const leftOut = new Map<string, { kind: string; id: string; why: string; isUnread?: true }>();
  let [refusedByCore, isSendingMany] = [[] as string[], false];

  function hear(due: Due, happening: Happening): void {
    try {
      // An erasure takes a name out of any record, and journals nothing about those.
      const isErasure = happening.kind === "player" && happening.type === "erased";
      const ids = isErasure ? "all" : due.source.touchedBy(happening);
      if (ids === "all") due.isAll = true;
      else for (const id of ids) due.ids.add(id);
    } catch (error) {
      onError(error);
      due.isAll = true;
    }
  }

  async function dueBetween(from: number | null, to: number): Promise<Due[]> {
    const dues = [...sources].map(([kind, source]) => {
      const unread = [...leftOut.values()].filter((each) => each.isUnread && each.kind === kind);
      return { kind, source, ids: new Set(unread.map(({ id }) => id)), isAll: from === null };
    });
    const rows = db.$client.prepare<[number, number], { position: number; stream: string; type: string }>(
      "SELECT position, stream, type FROM journal WHERE position > ? AND position <= ?",
    );
    const payloadAt = (position: number): Record<string, unknown> =>
      JSON.parse(
        db.$client.prepare("SELECT payload FROM journal WHERE position = ?").pluck().get(position) as string,
      ) as Record<string, unknown>;
    for (let after = from ?? to; after < to; after += ROWS_AT_ONCE) {
      for (const { position, stream, type } of rows.all(after, Math.min(after + ROWS_AT_ONCE, to))) {
        const kind = kindOf(stream);
        const happening = {
          kind,
          type,
          id: stream.slice(kind.length + 1),
          payload: () => payloadAt(position),
        };
        for (const due of dues) hear(due, happening);
        await pace();
      }
    }
    return dues;
  }

  function read({ kind, source }: Due, id: string): { record: SentRecord; bytes: number } | undefined {
    const [name, thing] = [`${kind} ${id}`, `A record of the kind "${inWords(kind)}"`];
    try {
      const value = source.read(id);
      const record = { kind, id, value, mediaIds: (value && source.mediaIdsOf?.(value)) ?? [] };
      const bytes = Buffer.byteLength(JSON.stringify(record));
      leftOut.delete(name);
      if (bytes <= MAX_RECORD_BYTES && record.mediaIds.length <= MAX_RECORD_IMAGES) return { record, bytes };
      leftOut.set(name, { kind, id, why: `${thing} is too large for Core.` });
      // Its older value may hold a name that has since been erased.
      return { record: { kind, id, value: null, mediaIds: [] }, bytes: name.length };
    } catch (error) {
      if (!leftOut.get(name)?.isUnread) onError(error);
      leftOut.set(name, { kind, id, why: `${thing} cannot be read on this box.`, isUnread: true });
      return undefined;
    }
  }

  async function sendImages(ask: Ask, records: SentRecord[]): Promise<void> {
    const owners = new Map(records.flatMap((record) => record.mediaIds.map((id) => [id, record] as const)));
    if (owners.size === 0) return;
    for (const id of (await ask("POST /link/media/missing", { body: { ids: [...owners.keys()] } })).ids) {
      const [file, owner] = [media.bytesOf(id), owners.get(id)];
      if (!file?.length || !owner) continue;
      await ask("PUT /link/media/{id}", { id, file }).catch((error: unknown) => {
        if (!isAboutTheImage(error)) throw error;
        const why = `An image is left out. ${error.message}`;
        leftOut.set(`${owner.kind} ${owner.id}`, { kind: owner.kind, id: owner.id, why });
      });
    }
  }

  async function send(ask: Ask, from: number | null, to: number): Promise<void> {
    const isSweep = from === null;
    const page = { records: [] as SentRecord[], bytes: 0, isFirst: true };
    async function flush(isLast: boolean): Promise<void> {
      const records = page.records.splice(0);
      const sweep = { opensSweep: isSweep && page.isFirst, closesSweep: isSweep && isLast };
      [page.bytes, page.isFirst] = [0, false];
      await sendImages(ask, records);
      const body = { records, position: isLast ? to : null, ...sweep };
      refusedByCore = (await ask("PUT /link/records", { body })).refused;
    }

    for (const due of await dueBetween(from, to)) {
      for (const id of idsIn(due)) {
        const found = read(due, id);
        if (found) page.records.push(found.record);
        page.bytes += found?.bytes ?? 0;
        if (page.bytes >= MAX_BATCH_BYTES || page.records.length >= RECORDS_AT_ONCE) {
          isSendingMany = true;
          await flush(false);
        }
        await pace();
      }
    }
    // Most of a night touches no record, and then Core need not be called.
    if (isSweep || !page.isFirst || page.records.length > 0) await flush(true);
  }

  const refused = (): string[] => [
    ...new Set([...refusedByCore, ...[...leftOut.values()].map(({ why }) => why)]),
  ];
  return {
    refused,
    isSendingMany: () => isSendingMany,
    send: (ask, from, to) =>
      send(ask, from, to)
        .finally(() => (isSendingMany = false))
        .then(refused),
  };
}
