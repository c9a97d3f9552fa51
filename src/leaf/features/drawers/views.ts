import { eq } from "drizzle-orm";
import type { DrawerLine, DrawerView } from "#contract/drawers.ts";
import { sumOf } from "#domain/lists.ts";
import { instant } from "#leaf/platform/index.ts";
import { journal, journalPersonal } from "#leaf/platform/storage/tables.ts";
import type { Scope } from "./scope.ts";
import { drawerLines, type Drawer } from "./tables.ts";
import { crossingsOfDrawer, takingsOf } from "./takings.ts";

/** When an event was recorded, by whom and why. The reason is null once it has been erased. */
export function recordAt(
  { db, operators }: Scope,
  position: number,
): Pick<DrawerLine, "at" | "operatorName" | "reason"> {
  const row = db
    .select({ atMs: journal.atMs, operatorId: journal.operatorId, details: journalPersonal.details })
    .from(journal)
    .leftJoin(journalPersonal, eq(journalPersonal.position, journal.position))
    .where(eq(journal.position, position))
    .get();
  if (!row) throw new Error(`The journal has no event ${position}`);
  const reason = row.details?.reason;
  return {
    at: instant(row.atMs),
    operatorName: operators.nameOf(row.operatorId),
    reason: typeof reason === "string" ? reason : null,
  };
}

export function linesOf(scope: Scope, drawerId: string): DrawerLine[] {
  return scope.db
    .select()
    .from(drawerLines)
    .where(eq(drawerLines.drawerId, drawerId))
    .orderBy(drawerLines.position)
    .all()
    .map(({ position, kind, amount, expected, ownerId, nextOwnerId }) => ({
      ...recordAt(scope, position),
      kind,
      amount,
      expected,
      overShort: expected === null ? null : amount - expected,
      ownerName: scope.operators.nameOf(ownerId) ?? "",
      nextOwnerName: scope.operators.nameOf(nextOwnerId),
    }));
}

export function drawerView(scope: Scope, drawer: Drawer): DrawerView {
  const { id, name, currency, ownerId, openedAtMs, closedAtMs } = drawer;
  const lines = linesOf(scope, id);
  const sum = (kind: DrawerLine["kind"], field: "amount" | "overShort" = "amount"): number =>
    sumOf(lines, (line) => (line.kind === kind ? (line[field] ?? 0) : 0));
  const { cash, card } = takingsOf(crossingsOfDrawer(scope.db, id));
  const [float, cashIn, cashOut] = [sum("float"), sum("cashIn"), sum("cashOut")];
  const carried = sum("handover", "overShort");
  const close = lines.find(({ kind }) => kind === "close");
  return {
    id,
    name,
    currency,
    owner: { id: ownerId, name: scope.operators.nameOf(ownerId) ?? "" },
    openedAt: instant(openedAtMs),
    closedAt: closedAtMs === null ? null : instant(closedAtMs),
    float,
    cash,
    card,
    cashIn,
    cashOut,
    carried,
    expected:
      close?.expected ?? float + cash.taken - cash.refunded - cash.paidOut + cashIn - cashOut + carried,
    counted: close?.amount ?? null,
    overShort: close?.overShort ?? null,
    lines,
  };
}
