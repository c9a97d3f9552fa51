import type { DrawerLine, DrawerView, Takings } from "#contract/drawers.ts";
import type { Currency } from "#domain/money/currency.ts";
import { can, formatMoney, session, venue } from "#web/platform/index.ts";

export function overShortWords(gap: number, currency: Currency): string {
  return gap === 0 ? "Exact" : `${formatMoney(Math.abs(gap), currency)} ${gap > 0 ? "over" : "short"}`;
}

export function lineTitle({ kind, nextOwnerName }: DrawerLine): string {
  return {
    float: "Float",
    cashIn: "Cash in",
    cashOut: "Cash out",
    handover: `Handed to ${nextOwnerName ?? ""}`,
    close: "Counted and closed",
  }[kind];
}

export function netOf({ taken, refunded, paidOut }: Takings["cash"]): number {
  return taken - refunded - paidOut;
}

/** "€25 cash and €50 by card", leaving out a tender that comes to nothing. */
export function netWords({ cash, card }: Takings, currency: Currency): string {
  const part = (amount: number, how: string): string[] =>
    amount === 0 ? [] : [`${formatMoney(amount, currency)} ${how}`];
  return [...part(netOf(cash), "cash"), ...part(netOf(card), "by card")].join(" and ");
}

export function hasMoved({ cash, card }: Takings): boolean {
  return [...Object.values(cash), ...Object.values(card)].some((amount) => amount !== 0);
}

/** This operator must count an open drawer without knowing what it should hold. */
export const countsBlind = (): boolean => venue.current.countsBlind && !can("floor");

export function canManage({ owner, closedAt }: DrawerView): boolean {
  return closedAt === null && (can("floor") || owner.id === session.operator?.id);
}
