import type { Machine } from "../machine.ts";
import type { Database } from "../storage/database.ts";
import { madeOnce, writeMeta } from "../storage/meta.ts";
import { insertInto } from "../storage/prepared.ts";
import { journal, journalPersonal } from "../storage/tables.ts";
import { currentVersion } from "./upgrade.ts";

export interface Author {
  operatorId: string;
  deviceId: string;
}

export interface NewEvent {
  /** `kind:id`. */
  stream: string;
  type: string;
  payload: object;
  /** Whatever could name a person, and whose it is. Kept beside the journal, where it can be erased. */
  personal?: { subjectId: string | null; details: Record<string, unknown> } | undefined;
}

/** One command under way: a single synchronous transaction. */
export interface Change {
  actionId: string;
  /** Null when Felt acts by itself. */
  author: Author | null;
  atMs: number;
  /** Returns the event's position. */
  append: (event: NewEvent) => number;
  /** For broadcasts, printing and sounds: only what is safely on disk may have an effect. */
  afterCommit: (effect: () => void) => void;
  onRollback: (restore: () => void) => void;
}

export interface Changes {
  readonly epoch: string;
  /** As a restore does. What this change appends from here on is of the new epoch. */
  beginEpoch: (change: Change) => void;
  transact: <Result>(author: Author | null, work: (change: Change) => Result) => Result;
}

const [insertEvent, insertPersonal] = [insertInto(journal), insertInto(journalPersonal)];

export function createChanges(
  db: Database,
  machine: Machine,
  onEffectError: (error: unknown) => void,
): Changes {
  let epoch = madeOnce(db, "epoch", machine.newId);

  function append(change: Change, { stream, type, payload, personal }: NewEvent): number {
    const { lastInsertRowid } = insertEvent(db, {
      epoch,
      eventId: machine.newId(),
      stream,
      type,
      schemaVersion: currentVersion(stream, type),
      commandId: change.actionId,
      operatorId: change.author?.operatorId ?? null,
      deviceId: change.author?.deviceId ?? null,
      atMs: change.atMs,
      payload: { ...payload },
    });
    const position = Number(lastInsertRowid);
    if (personal) insertPersonal(db, { position, ...personal });
    return position;
  }

  function transact<Result>(author: Author | null, work: (change: Change) => Result): Result {
    const effects: (() => void)[] = [];
    const restorers: (() => void)[] = [];
    const change: Change = {
      actionId: machine.newId(),
      author,
      atMs: machine.wallMs(),
      append: (event) => append(change, event),
      afterCommit: (effect) => effects.push(effect),
      onRollback: (restore) => restorers.unshift(restore),
    };
    let result: Result;
    try {
      result = db.$client.transaction(work).immediate(change);
    } catch (error) {
      for (const restore of restorers) restore();
      throw error;
    }
    for (const effect of effects) {
      // The command is done: a failing effect must not make it look refused.
      try {
        effect();
      } catch (error) {
        onEffectError(error);
      }
    }
    return result;
  }

  return {
    get epoch() {
      return epoch;
    },
    beginEpoch(change) {
      const before = epoch;
      change.onRollback(() => (epoch = before));
      writeMeta(db, "epoch", (epoch = machine.newId()));
    },
    transact,
  };
}
