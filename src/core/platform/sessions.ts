import { hashOf, newToken } from "./secrets.ts";
import type { Tx } from "./storage/database.ts";

// Tokens that stand for someone for a while. `purpose` is a role, or the name of a one-time step.

export async function openSession(
  tx: Tx,
  purpose: string,
  subjectId: string,
  lifeMs: number,
): Promise<string> {
  const token = newToken();
  await tx.run("DELETE FROM sessions WHERE expires_at < now()");
  await tx.run("INSERT INTO sessions VALUES ($1, $2, $3, now() + $4 * interval '1 millisecond')", [
    ...[hashOf(token), purpose, subjectId, lifeMs],
  ]);
  return token;
}

const IS_IT = "token_hash = $1 AND purpose = $2 AND expires_at > now()";

async function subjectFrom(tx: Tx, sql: string, purpose: string, token: string): Promise<string | null> {
  return (await tx.row<{ subjectId: string }>(sql, [hashOf(token), purpose]))?.subjectId ?? null;
}

export const subjectOf = (tx: Tx, purpose: string, token: string): Promise<string | null> =>
  subjectFrom(tx, `SELECT subject_id FROM sessions WHERE ${IS_IT}`, purpose, token);

/** Returns whom it stood for, and only once. */
export const endSession = (tx: Tx, purpose: string, token: string): Promise<string | null> =>
  subjectFrom(tx, `DELETE FROM sessions WHERE ${IS_IT} RETURNING subject_id`, purpose, token);

export async function endSessionsOf(tx: Tx, subjectId: string): Promise<void> {
  await tx.run("DELETE FROM sessions WHERE subject_id = $1", [subjectId]);
}
