import { MAX_BATCH_BYTES, type Span } from "#contract/core/journal.ts";
import type { Database } from "#leaf/platform/storage/database.ts";

const MAX_BATCH_EVENTS = 1000;

export interface Mark {
  epoch: string;
  eventId: string;
  atMs: number;
}

export interface Packed {
  /** A batch, as JSON. Larger than the limit only if it is one event. */
  json: string;
  last: number;
}

/** The journal is the queue: nothing is written for Core's sake when something happens. */
export interface Outbox {
  length: () => number;
  at: (position: number) => Mark | undefined;
  lineage: () => Span[];
  batchAfter: (position: number) => Packed;
}

export function createOutbox({ $client: sqlite }: Database, epoch: string): Outbox {
  const last = sqlite.prepare("SELECT coalesce(max(position), 0) FROM journal").pluck();
  const length = (): number => last.get() as number;
  const at = (position: number): Mark | undefined =>
    sqlite
      .prepare("SELECT epoch, event_id AS eventId, at_ms AS atMs FROM journal WHERE position = ?")
      .get(position) as Mark | undefined;

  return {
    length,
    at,
    lineage() {
      const spans: Span[] = [];
      for (let [first, end] = [1, length()]; first <= end;) {
        // An epoch's rows are all together, so halving finds its last.
        const own = at(first)?.epoch ?? "";
        let [low, high] = [first, end];
        while (low < high) {
          const middle = Math.ceil((low + high) / 2);
          [low, high] = at(middle)?.epoch === own ? [middle, high] : [low, middle - 1];
        }
        spans.push({ epoch: own, first, last: low });
        first = low + 1;
      }
      return spans;
    },
    batchAfter(position) {
      const rows = sqlite.prepare(
        `SELECT json_object('position', position, 'epoch', epoch, 'eventId', event_id, 'stream', stream, 'type', type,
           'schemaVersion', schema_version, 'commandId', command_id, 'operatorId', operator_id, 'deviceId', device_id,
           'atMs', at_ms, 'payload', json(payload))
         FROM journal WHERE position > ? ORDER BY position LIMIT ${MAX_BATCH_EVENTS}`,
      );
      const wrap = (events: string[]): string =>
        `{"epoch":${JSON.stringify(epoch)},"events":[${events.join()}]}`;
      const events: string[] = [];
      let bytes = wrap([]).length;
      for (const event of rows.pluck().iterate(position) as Iterable<string>) {
        bytes += Buffer.byteLength(event) + 1;
        if (bytes > MAX_BATCH_BYTES && events.length > 0) break;
        events.push(event);
      }
      return { json: wrap(events), last: position + events.length };
    },
  };
}
