import { randomUUID } from "node:crypto";
import { MAX_BATCH_BYTES, MAX_BATCH_EVENTS, MAX_EPOCHS } from "#contract/core/journal.ts";
import type { Database } from "#leaf/platform/storage/database.ts";

export interface Mark {
  epoch: string;
  eventId: string;
  atMs: number;
}

export interface Packed {
  id: string;
  /** A batch, as JSON. Larger than the limit only if it is one event. */
  json: string;
  last: number;
}

/** The journal is the queue: nothing is written for Core's sake when something happens. */
export interface Outbox {
  length: () => number;
  at: (position: number) => Mark | undefined;
  epochs: () => string[];
  /** Ids of events by which Core can tell how much it holds: ever further apart, and the one at `cursor`. */
  marks: (cursor: number) => string[];
  batchAfter: (position: number, epoch: string) => Packed;
}

const ROWS = `
  SELECT json_object('position', position, 'epoch', epoch, 'eventId', event_id, 'stream', stream, 'type', type,
    'schemaVersion', schema_version, 'commandId', command_id, 'operatorId', operator_id, 'deviceId', device_id,
    'atMs', at_ms, 'payload', json(payload))
  FROM journal WHERE position > ? ORDER BY position LIMIT ${MAX_BATCH_EVENTS}`;

export function createOutbox({ $client: sqlite }: Pick<Database, "$client">): Outbox {
  const last = sqlite.prepare("SELECT coalesce(max(position), 0) FROM journal").pluck();
  const one = sqlite.prepare(
    "SELECT epoch, event_id AS eventId, at_ms AS atMs FROM journal WHERE position = ?",
  );
  const length = (): number => last.get() as number;
  const at = (position: number): Mark | undefined => one.get(position) as Mark | undefined;

  return {
    length,
    at,
    epochs() {
      const epochs: string[] = [];
      for (let [first, end] = [1, length()]; first <= end;) {
        // An epoch's rows are all together, so halving finds its last.
        const own = at(first)?.epoch ?? "";
        let [low, high] = [first, end];
        while (low < high) {
          const middle = Math.ceil((low + high) / 2);
          [low, high] = at(middle)?.epoch === own ? [middle, high] : [low, middle - 1];
        }
        epochs.push(own);
        first = low + 1;
      }
      return epochs.slice(-MAX_EPOCHS);
    },
    marks(cursor) {
      const end = length();
      const positions = new Set([end, cursor]);
      for (let back = 1; back < end; back *= 2) positions.add(end - back);
      return [...positions].sort((a, b) => b - a).flatMap((position) => at(position)?.eventId ?? []);
    },
    batchAfter(position, epoch) {
      const id = randomUUID();
      const envelope = JSON.stringify({ id, epoch, after: at(position)?.eventId ?? null }).slice(0, -1);
      const wrap = (events: string[]): string => `${envelope},"events":[${events.join()}]}`;
      const events: string[] = [];
      // The first event has no comma before it.
      let bytes = Buffer.byteLength(wrap([])) - 1;
      for (const event of sqlite.prepare(ROWS).pluck().iterate(position) as Iterable<string>) {
        bytes += Buffer.byteLength(event) + 1;
        if (bytes > MAX_BATCH_BYTES && events.length > 0) break;
        events.push(event);
      }
      return { id, json: wrap(events), last: position + events.length };
    },
  };
}
