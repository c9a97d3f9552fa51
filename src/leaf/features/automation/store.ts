import { and, eq } from "drizzle-orm";
import { firstRules } from "#domain/automation/first-rules.ts";
import { nameFor, ruleSchema, type Rule } from "#domain/automation/rule.ts";
import { refuseMissing } from "#domain/refusal.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { madeOnce } from "#leaf/platform/storage/meta.ts";
import type { Dependencies } from "./dependencies.ts";
import { ruleMarks, rules } from "./tables.ts";

export interface RuleStore {
  /** Oldest first. */
  all: () => Rule[];
  find: (id: string) => Rule;
  /** Null for one that is new, or one that is deleted. */
  write: (change: Change, id: string, before: Rule | null, after: Rule | null) => void;
  /** After the table has been changed by other means. */
  load: () => void;
  /** False if it is the mark that this rule last took in this tournament. */
  takeMark: (ruleId: string, tournamentId: string, mark: string) => boolean;
}

export function createRuleStore({ db, machine, topics, screens }: Dependencies): RuleStore {
  let held: Rule[] = [];

  function load(): void {
    const rows = db.select().from(rules).orderBy(rules.position).all();
    held = rows.map(({ id, rule }) => ({ id, ...rule }));
    const actions = held.flatMap((rule) => (rule.isOn ? rule.actions : []));
    screens.expect(actions.flatMap((action) => ("target" in action ? action.target : [])));
    topics.changed("automation/rules");
  }

  db.$client.transaction(() =>
    madeOnce(db, "hasFirstRules", () => {
      db.insert(rules)
        .values(firstRules.map((rule) => ({ id: machine.newId(), rule: ruleSchema.parse(rule) })))
        .run();
      return "true";
    }),
  )();
  load();

  return {
    load,
    all: () => held,
    find: (id) => held.find((rule) => rule.id === id) ?? refuseMissing("rule"),
    write(change, id, before, after) {
      if (after) {
        const { id: _, ...rule } = after;
        db.insert(rules).values({ id, rule }).onConflictDoUpdate({ target: rules.id, set: { rule } }).run();
      } else {
        db.delete(rules).where(eq(rules.id, id)).run();
        db.delete(ruleMarks).where(eq(ruleMarks.ruleId, id)).run();
      }
      const named = (rule: Rule | null): Rule | null => rule && { ...rule, name: nameFor(rule) };
      recordEdit(change, { kind: "rule", id, before: named(before), after: named(after), hasProse: true });
      change.afterCommit(load);
    },
    takeMark(ruleId, tournamentId, mark) {
      const own = and(eq(ruleMarks.ruleId, ruleId), eq(ruleMarks.tournamentId, tournamentId));
      if (db.select().from(ruleMarks).where(own).get()?.mark === mark) return false;
      db.delete(ruleMarks).where(own).run();
      db.insert(ruleMarks).values({ ruleId, tournamentId, mark }).run();
      return true;
    },
  };
}
