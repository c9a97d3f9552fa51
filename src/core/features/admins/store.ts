import { openSession } from "../../platform/sessions.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { recordAction } from "../activity/index.ts";

const SESSION_LIFE_MS = 12 * 60 * 60_000;

export interface Admin {
  id: string;
  name: string;
}

export const adminOf = async (tx: Tx, id: string): Promise<Admin> =>
  (await tx.row<Admin>("SELECT id, name FROM admins WHERE id = $1", [id])) as Admin;

export async function letIn(tx: Tx, id: string, how: string): Promise<{ token: string; admin: Admin }> {
  await recordAction(tx, { id }, how);
  return { token: await openSession(tx, "admin", id, SESSION_LIFE_MS), admin: await adminOf(tx, id) };
}
