import type { Transfer } from "../../money/ledger.ts";
import { noted, type Correction } from "../corrections/correction.ts";
import type { Evolvers } from "../state.ts";
import type { Payment } from "./state.ts";

export type CashEvent = { payment: Payment; transfers: readonly Transfer[] } & (
  | { type: "paid"; actionId: string }
  | ({ type: "paymentUndone" } & Correction)
);

export const cashEvolvers: Evolvers<CashEvent> = {
  paid: ({ payments }, { payment }) => ({ payments: [...payments, payment] }),
  paymentUndone: (tournament, event) => ({
    ...noted(tournament, event),
    payments: tournament.payments.filter(({ actionId }) => actionId !== event.undoes),
  }),
};
