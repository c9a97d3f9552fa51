import { sql } from "drizzle-orm";
import { refuseField } from "#domain/refusal.ts";
import { mayActAs, type Role } from "#domain/roles.ts";
import type { Actor } from "#leaf/platform/access.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Scope } from "./scope.ts";
import { openDrawers } from "./store.ts";
import { withStop } from "./words.ts";

export function possibleOwners({ db }: Scope): { id: string; name: string }[] {
  return db
    .all<{ id: string; name: string; role: Role }>(
      sql`SELECT id, name, role FROM operators WHERE NOT is_disabled ORDER BY rowid`,
    )
    .filter(({ role }) => mayActAs(role, "cashier"))
    .map(({ id, name }) => ({ id, name }));
}

/** With two drawers in one currency, an operator's sales would have no one place to go. */
export function requireFreeOwner(scope: Scope, ownerId: string, currency: string): void {
  const owner =
    possibleOwners(scope).find(({ id }) => id === ownerId) ??
    refuseField("ownerId", "Must be an operator who can take money.");
  const held = openDrawers(scope.db).find(
    (drawer) => drawer.ownerId === ownerId && drawer.currency.code === currency,
  );
  if (held) refuseField("ownerId", withStop(`${owner.name} already holds ${held.name}`));
}

export function requireOwnOrFloor({ operatorId, role }: Actor, ownerId: string): void {
  if (operatorId !== ownerId && !mayActAs(role, "floor"))
    throw new Problem(403, "forbidden", "Another operator's drawer takes the floor role. Ask the floor.");
}
