import { and, eq, ne, sql } from "drizzle-orm";
import type { OperatorView } from "#contract/operators.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { fold } from "#domain/words.ts";
import type { Actor } from "#leaf/platform/access.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import { devices, operators, sessions } from "./tables.ts";

export type Operator = typeof operators.$inferSelect;
type Fields = Omit<Operator, "id">;

const MAX_OPERATORS = 500;

const byId = prepared((db) =>
  db
    .select()
    .from(operators)
    .where(eq(operators.id, sql.placeholder("id")))
    .prepare(),
);

export interface Staff {
  /** In the order they were added. */
  all: () => Operator[];
  get: (id: string) => Operator;
  find: (nameOrId: string) => Operator | undefined;
  add: (change: Change, fields: Pick<Fields, "name" | "role"> & Partial<Fields>) => Operator;
  /** Disabling, or a new PIN or passphrase, ends their sessions and the trust in their devices, but for `keep`'s. */
  update: (change: Change, id: string, fields: Partial<Fields>, keep?: Actor) => Operator;
}

const journalled = ({ id, name, role, isDisabled }: Operator): object => ({ id, name, role, isDisabled });

export function operatorView({ pinHash, passphraseHash, account, ...plain }: Operator): OperatorView {
  return {
    ...plain,
    hasPin: pinHash !== null,
    hasPassphrase: passphraseHash !== null,
    hasAccount: account !== null,
  };
}

export function createStaff({ db, machine }: Pick<Platform, "db" | "machine">): Staff {
  const all = (): Operator[] =>
    db
      .select()
      .from(operators)
      .orderBy(sql`rowid`)
      .all();
  const get = (id: string): Operator => byId(db).get({ id }) ?? refuseMissing("operator");
  const find = (nameOrId: string): Operator | undefined =>
    all().find(({ id, name }) => id === nameOrId || fold(name) === fold(nameOrId));

  function requireFreeName({ id, name }: Operator): void {
    if ((find(name)?.id ?? id) !== id) refuseField("name", "Another operator has this name.");
  }

  function shutOut(id: string, keep?: Actor): void {
    db.delete(sessions)
      .where(and(eq(sessions.operatorId, id), ne(sessions.id, keep?.sessionId ?? "")))
      .run();
    db.update(devices)
      .set({ isTrusted: false })
      .where(and(eq(devices.operatorId, id), ne(devices.id, keep?.operatorId === id ? keep.deviceId : "")))
      .run();
  }

  return {
    all,
    get,
    find,
    add(change, fields) {
      if (all().length >= MAX_OPERATORS)
        refuse("too_many_operators", `A venue has at most ${MAX_OPERATORS} operators.`);
      const blank = { isDisabled: false, pinHash: null, passphraseHash: null, account: null };
      const operator = { id: machine.newId(), ...blank, ...fields };
      requireFreeName(operator);
      db.insert(operators).values(operator).run();
      recordEdit(change, {
        kind: "operator",
        id: operator.id,
        before: null,
        after: journalled(operator),
        isPersonal: true,
      });
      return operator;
    },
    update(change, id, fields, keep) {
      const before = get(id);
      const after = { ...before, ...fields };
      requireFreeName(after);
      db.update(operators).set(after).where(eq(operators.id, id)).run();
      // With a PIN, so that the venue never depends on the internet.
      if (!all().some(({ role, isDisabled, pinHash }) => role === "admin" && !isDisabled && pinHash))
        refuse("last_admin", `${before.name} is the only admin with a PIN. Make someone else one first.`);
      recordEdit(change, {
        kind: "operator",
        id,
        before: journalled(before),
        after: journalled(after),
        isPersonal: true,
      });
      const happened = {
        pinChanged: after.pinHash !== before.pinHash,
        passphraseChanged: after.passphraseHash !== before.passphraseHash,
        accountLinked: after.account !== null && after.account !== before.account,
        accountUnlinked: after.account === null && before.account !== null,
      };
      for (const [type, did] of Object.entries(happened))
        if (did) change.append({ stream: `operator:${id}`, type, payload: {} });
      if (happened.pinChanged || happened.passphraseChanged || happened.accountUnlinked || after.isDisabled)
        shutOut(id, keep);
      return after;
    },
  };
}
