import { tabOf, transfer, type Transfer } from "../../money/ledger.ts";
import { money, total, type Money } from "../../money/money.ts";
import { refuse, refuseMissing } from "../../refusal.ts";
import { everyEntryOf } from "../entries/census.ts";
import type { Context, Tournament } from "../state.ts";
import type { CashEvent } from "./events.ts";
import type { Payment } from "./state.ts";
import { correctingDrawer, currentDrawer, tillAccount } from "./till.ts";

export interface Pay {
  playerId: string;
  direction: "payOut" | "collect";
  /** At most what is owed. Naming it means that two desks can never both pay one prize. */
  amount: Money;
  tender?: Payment["tender"] | undefined;
}

function transfersOf({ entryId, amount, tender, drawerId }: Payment): Transfer[] {
  return transfer(tabOf(entryId), tillAccount(tender, drawerId), amount);
}

/** Settles a player's tab over all their entries, so a debt is set against a prize. It works after the finish too. */
export function pay(
  tournament: Tournament,
  { playerId, direction, amount, tender = "cash" }: Pay,
  context: Context,
): CashEvent[] {
  const own = everyEntryOf(tournament, playerId);
  const entryId = own.at(-1)?.id ?? refuseMissing("entry");
  const sign = direction === "payOut" ? 1 : -1;
  const owed = sign * total(own.map(({ tab }) => tab));
  if (amount === 0 || amount > owed) {
    const earlier = tournament.payments.findLast(
      (payment) => payment.amount * sign > 0 && own.some(({ id }) => id === payment.entryId),
    );
    const sentence =
      direction === "payOut"
        ? `{player} is owed ${owed > 0 ? "a different amount" : "nothing"}. Check their tab.`
        : `{player} owes ${owed > 0 ? "a different amount" : "nothing"}. Check their tab.`;
    refuse("not_owed", sentence, { playerId, blockedBy: earlier?.actionId });
  }
  const payment = {
    actionId: context.actionId,
    entryId,
    amount: money(sign * amount),
    tender,
    drawerId: currentDrawer(context),
  };
  return [{ type: "paid", actionId: context.actionId, payment, transfers: transfersOf(payment) }];
}

export function undoPayment(_: Tournament, payment: Payment, context: Context): CashEvent[] {
  const transfers = transfersOf({
    ...payment,
    amount: money(-payment.amount),
    drawerId: correctingDrawer(payment.drawerId, context),
  });
  return [
    { type: "paymentUndone", actionId: context.actionId, undoes: payment.actionId, payment, transfers },
  ];
}
