import type { CorrectionEvent, Reinstatement } from "#domain/tournament/corrections/events.ts";
import { leftToPay } from "#domain/tournament/entries/sale.ts";
import type { Sale } from "#domain/tournament/state.ts";
import { busted } from "./entries.ts";
import { chipsMoved, few, moved, type Sentences, type Words } from "./words.ts";

const saleNames: Record<Sale["kind"], string> = {
  buyIn: "buy-in",
  reentry: "re-entry",
  rebuy: "rebuy",
  addOn: "add-on",
};

const refundedTo = { cash: "in cash", card: "to their card", owes: "to their tab" };

function paid(sale: Sale, say: Words): string {
  if (!sale.ticket) return say.money(sale.price.amount);
  return leftToPay(sale) === 0 ? "their ticket" : `their ticket with ${say.money(leftToPay(sale))}`;
}

const backIn = (reinstated: readonly Reinstatement[], say: Words): string =>
  few(
    reinstated,
    ({ entryId, seat, isDrawn }) =>
      `${say.name(entryId)} is back in at ${isDrawn ? say.drawnSeat(seat) : say.seat(seat)}`,
  );

export const correctionsSentences: Sentences<CorrectionEvent> = {
  entryUndone: ({ sale }, say) =>
    `Undo: ${say.name(sale.entryId)} is not entered, and ${paid(sale, say)} goes back`,
  topUpUndone: ({ sale }, say) =>
    `Undo: ${say.name(sale.entryId)} had no ${saleNames[sale.kind]}, and ${say.money(sale.price.amount)} goes back`,
  refunded: ({ sale, tender }, say) =>
    `Refund of ${say.name(sale.entryId)}'s ${saleNames[sale.kind]}: ${paid(sale, say)}${sale.ticket && leftToPay(sale) === 0 ? "" : ` ${refundedTo[tender]}`}`,
  saleAmended: ({ before, after }, say) => {
    const terms = ({ price, tender }: Sale): string =>
      `${say.money(price.amount)} (${tender}) for ${say.chips(price.chips)} chips`;
    return `Correction: the ${saleNames[after.kind]} of ${say.name(after.entryId)} is ${terms(after)}, not ${terms(before)}`;
  },
  handAmended: ({ hand, reinstated }, say) =>
    `Correction: ${[busted(hand.busts, say), ...(reinstated.length > 0 ? [backIn(reinstated, say)] : [])].join("; ")}`,
  bustUndone: ({ reinstated }, say) => `Undo: ${backIn(reinstated, say) || "nobody was knocked out"}`,
  moveUndone: ({ moves }, say) => `Undo: ${moved(moves, say, "goes back to")}`,
  adjustmentUndone: ({ coloredUp, chipChange }, say) => {
    const parts = [
      coloredUp !== null && `the ${say.chips(coloredUp)}s are back`,
      chipChange !== 0 && chipsMoved(chipChange, say),
    ];
    return `Undo: ${parts.filter(Boolean).join(", with ")}`;
  },
};
