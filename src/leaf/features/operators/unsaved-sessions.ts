import { eq } from "drizzle-orm";
import { isDiskFull } from "#leaf/platform/plain-error.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { operators, type sessions } from "./tables.ts";

const MAX_UNSAVED = 1000;

type Session = typeof sessions.$inferSelect;
type Operator = typeof operators.$inferSelect;

export interface UnsavedSessions {
  saveOrHold: (session: Session, save: () => void) => void;
  /** Tries again to save it, and gives it only if that fails. */
  find: (id: string) => (Session & Pick<Operator, "role">) | undefined;
  drop: (id: string) => void;
}

/** Log-ins made on a full disk, where someone has to get in to make room. They wait in memory until there is some. */
export function createUnsavedSessions(db: Database): UnsavedSessions {
  const held = new Map<string, { session: Session; save: () => void; secrets: string }>();
  const operatorOf = ({ operatorId }: Session): Operator | undefined =>
    db.select().from(operators).where(eq(operators.id, operatorId)).get();
  const secretsOf = (operator?: Operator): string => [operator?.pinHash, operator?.passphraseHash].join();

  function isSaved(save: () => void): boolean {
    try {
      save();
      return true;
    } catch (error) {
      if (isDiskFull(error)) return false;
      throw error;
    }
  }

  return {
    saveOrHold(session, save) {
      if (isSaved(save)) return;
      held.set(session.id, { session, save, secrets: secretsOf(operatorOf(session)) });
      if (held.size > MAX_UNSAVED) held.delete(held.keys().next().value ?? "");
    },
    find(id) {
      const found = held.get(id);
      if (!found) return undefined;
      const operator = operatorOf(found.session);
      const stands = operator && !operator.isDisabled && secretsOf(operator) === found.secrets;
      // Saved inside a command, it would be lost if that were refused.
      if (stands && (db.$client.inTransaction || !isSaved(found.save)))
        return { ...found.session, role: operator.role };
      held.delete(id);
      return undefined;
    },
    drop: (id) => held.delete(id),
  };
}
