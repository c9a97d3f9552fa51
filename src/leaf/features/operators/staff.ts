import { and, eq, ne, sql } from "drizzle-orm";
import type { OperatorView } from "#contract/operators.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { operators, sessions } from "./tables.ts";

export type Operator = typeof operators.$inferSelect;
type Fields = Omit<Operator, "id">;

const MAX_OPERATORS = 500;

export interface Staff {
  /** In the order they were added. */
  all: () => Operator[];
  get: (id: string) => Operator;
  find: (nameOrId: string) => Operator | undefined;
  add: (change: Change, fields: Omit<Fields, "isDisabled">) => Operator;
  /** Disabling or a new PIN ends their sessions, except `keepSessionId`. */
  update: (change: Change, id: string, fields: Partial<Fields>, keepSessionId?: string) => Operator;
}

export function operatorView({ id, name, role, isDisabled }: Operator): OperatorView {
  return { id, name, role, isDisabled };
}

export function createStaff({ db, machine }: Pick<Platform, "db" | "machine">): Staff {
  const all = (): Operator[] =>
    db
      .select()
      .from(operators)
      .orderBy(sql`rowid`)
      .all();
  const get = (id: string): Operator =>
    db.select().from(operators).where(eq(operators.id, id)).get() ?? refuseMissing("operator");
  const find = (nameOrId: string): Operator | undefined =>
    all().find(({ id, name }) => id === nameOrId || fold(name) === fold(nameOrId));

  function requireFreeName({ id, name }: Operator): void {
    if ((find(name)?.id ?? id) !== id) refuseField("name", "Another operator has this name.");
  }

  return {
    all,
    get,
    find,
    add(change, fields) {
      if (all().length >= MAX_OPERATORS)
        refuse("too_many_operators", `A venue has at most ${MAX_OPERATORS} operators.`);
      const operator = { id: machine.newId(), isDisabled: false, ...fields };
      requireFreeName(operator);
      db.insert(operators).values(operator).run();
      recordEdit(change, {
        kind: "operator",
        id: operator.id,
        before: null,
        after: operatorView(operator),
        isPersonal: true,
      });
      return operator;
    },
    update(change, id, fields, keepSessionId = "") {
      const before = get(id);
      const after = { ...before, ...fields };
      requireFreeName(after);
      db.update(operators).set(after).where(eq(operators.id, id)).run();
      if (!all().some(({ role, isDisabled }) => role === "admin" && !isDisabled)) {
        refuse("last_admin", "The venue needs an admin. Make someone else one first.");
      }
      recordEdit(change, {
        kind: "operator",
        id,
        before: operatorView(before),
        after: operatorView(after),
        isPersonal: true,
      });
      if (fields.pinHash) change.append({ stream: `operator:${id}`, type: "pinChanged", payload: {} });
      if (fields.pinHash || after.isDisabled) {
        db.delete(sessions)
          .where(and(eq(sessions.operatorId, id), ne(sessions.id, keepSessionId)))
          .run();
      }
      return after;
    },
  };
}
