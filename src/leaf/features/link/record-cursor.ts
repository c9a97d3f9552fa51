import type { Welcome } from "#contract/core/journal.ts";
import type { Ask } from "./caller.ts";
import type { Outbox } from "./outbox.ts";
import type { RecordSender } from "./records.ts";

/** How far in the journal Core's copies of the records are up to date. */
export interface RecordCursor {
  isBehind: () => boolean;
  send: () => Promise<void>;
  /** Call it as a hello leaves, and what it returns with the answer. That is false if it takes another hello to be sure. */
  onHello: () => (welcome: Welcome) => boolean;
}

export function createRecordCursor(sender: RecordSender, ask: Ask, outbox: Outbox): RecordCursor {
  // Core is not told of stretches that touch no record, so `told` may be behind `sent`. Null: it needs them all.
  let [told, sent]: [number | null, number | null] = [null, null];
  let [rewinds, answers] = [0, 0];

  return {
    isBehind: () => (sent ?? -1) < outbox.length(),
    onHello() {
      const before = answers;
      return ({ recordsPosition }) => {
        if (recordsPosition === told) return true;
        // Records were taken meanwhile, so this may be older than what is known here.
        if (answers !== before) return false;
        told = sent = recordsPosition;
        rewinds += 1;
        return true;
      };
    },
    async send() {
      const [from, to, after, began] = [sent, outbox.length(), told, rewinds];
      async function askAfter(
        key: Parameters<Ask>[0],
        call: { body: { position: number | null } },
      ): Promise<unknown> {
        if (key !== "PUT /link/records") return ask(key, call as never);
        const answer = await ask(key, { body: { ...call.body, after } } as never);
        if (call.body.position !== null && rewinds === began)
          [told, answers] = [call.body.position, answers + 1];
        return answer;
      }
      await sender.send(askAfter as Ask, from, to);
      if (rewinds === began) sent = to;
    },
  };
}
