import { eq, isNull } from "drizzle-orm";
import { refuseMissing } from "#domain/refusal.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import { drawers, type Drawer } from "./tables.ts";

export function findDrawer(db: Database, id: string): Drawer {
  return db.select().from(drawers).where(eq(drawers.id, id)).get() ?? refuseMissing("drawer");
}

const stillOpen = prepared((db) => db.select().from(drawers).where(isNull(drawers.closedAtMs)).prepare());

export function openDrawers(db: Database): Drawer[] {
  return stillOpen(db).all();
}

/** Their own, else the only one. With several to choose from, a guess would leave someone's count wrong. */
export function drawerFor(
  open: readonly Drawer[],
  operatorId: string | null,
  currency: string,
): Drawer | undefined {
  const fitting = open.filter((drawer) => drawer.currency.code === currency);
  return (
    fitting.find(({ ownerId }) => ownerId === operatorId) ?? (fitting.length === 1 ? fitting[0] : undefined)
  );
}
