import type { Account } from "../../money/ledger.ts";
import type { Context } from "../state.ts";

export function tillAccount(tender: "cash" | "card", drawerId: string | null): Account {
  return drawerId === null ? tender : `${tender}:${drawerId}`;
}

export function currentDrawer({ till }: Context): string | null {
  return till?.drawerId ?? null;
}

/** A correction goes through the drawer that took the money, unless that one has been counted and closed. */
export function correctingDrawer(drawerId: string | null, context: Context): string | null {
  return drawerId === null || context.till?.isOpen(drawerId) !== false ? drawerId : currentDrawer(context);
}
