import { eq, isNotNull } from "drizzle-orm";
import { refuseMissing } from "#domain/refusal.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Dependencies } from "./dependencies.ts";
import { series, type Offered, type SeriesRow } from "./tables.ts";

export interface Store {
  rowOf: (id: string) => SeriesRow | undefined;
  find: (id: string) => Offered;
  /** The latest to end first. */
  offered: () => Offered[];
  save: (row: SeriesRow) => void;
  /** Journals what happened, which also tells Core, and has the screens fetch again. */
  note: (change: Change, row: Offered, type: Happened, details?: object) => void;
  /** Has the screens fetch again. */
  announce: (change: Change) => void;
  revision: () => string;
}

type Happened =
  | "invited"
  | "termsChanged"
  | "withdrawn"
  | "accepted"
  | "declined"
  | "qualifierMarked"
  | "qualifierUnmarked"
  | "finalTakenUp"
  | "finalDeclined";

export function createStore({ db, topics, changes }: Dependencies): Store {
  let revision = changes.epoch;
  const rowOf: Store["rowOf"] = (id) => db.select().from(series).where(eq(series.id, id)).get();

  function announce(change: Change): void {
    change.afterCommit(() => {
      revision = change.actionId;
      topics.changed("series");
    });
  }

  return {
    rowOf,
    announce,
    revision: () => revision,
    find(id) {
      const row = rowOf(id);
      return row?.terms ? { ...row, terms: row.terms } : refuseMissing("series");
    },
    offered: () =>
      (db.select().from(series).where(isNotNull(series.terms)).all() as Offered[]).sort((a, b) =>
        b.terms.endsOn.localeCompare(a.terms.endsOn),
      ),
    save: (row) =>
      void db.insert(series).values(row).onConflictDoUpdate({ target: series.id, set: row }).run(),
    note(change, { id, terms: { name } }, type, details) {
      change.append({ stream: `series:${id}`, type, payload: { name, ...details } });
      announce(change);
    },
  };
}
