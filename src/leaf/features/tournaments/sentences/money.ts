import type { BountyEvent } from "#domain/tournament/bounties/events.ts";
import type { CashEvent } from "#domain/tournament/cash/events.ts";
import type { DealEvent } from "#domain/tournament/deals/events.ts";
import type { PoolEvent } from "#domain/tournament/pool/events.ts";
import type { SaleEvent } from "#domain/tournament/sales/events.ts";
import { sumOf } from "#domain/lists.ts";
import { counted } from "#domain/words.ts";
import { few, type Sentences } from "./words.ts";

export const moneySentences: Sentences<SaleEvent | BountyEvent | PoolEvent | DealEvent | CashEvent> = {
  rebought: ({ sale }, say) => `${say.name(sale.entryId)} rebought for ${say.money(sale.price.amount)}`,
  addedOn: ({ sale }, say) => `${say.name(sale.entryId)} added on for ${say.money(sale.price.amount)}`,

  bountiesSettled: ({ changes }, say) =>
    few(
      changes.filter(({ gained, bounty }) => gained !== 0 || bounty > 0),
      ({ entryId, gained, bounty }) => {
        const carries = bounty > 0 ? `carries ${say.money(bounty)}` : "";
        const gains =
          gained === 0
            ? ""
            : gained > 0
              ? `wins ${say.money(gained)} in bounties`
              : `gives back ${say.money(-gained)} in bounties`;
        return `${say.name(entryId)} ${[gains, carries].filter(Boolean).join(" and ")}`;
      },
    ) || "A bounty is unclaimed: it goes to the winner unless the bust is amended",
  envelopesFilled: ({ drum }, say) =>
    drum
      ? `Mystery bounties: ${counted(drum.sealed.length, "envelope")} sealed, the largest ${say.money(drum.sealed[0] ?? 0)}`
      : "Mystery bounties have not begun after all",
  envelopeOpened: ({ entryId, amount }, say) =>
    `The envelope for ${say.name(entryId)} holds ${say.money(amount)}`,

  poolFunded: ({ funding }, say) => {
    const added = sumOf(funding, ({ from, amount }) => (from === "house" ? amount : 0));
    const taken = sumOf(funding, ({ from, amount }) => (from === "pool" ? amount : 0));
    const parts = [
      added > 0 && `the house adds ${say.money(added)}`,
      taken > 0 && `${say.money(taken)} is set aside`,
    ].filter(Boolean);
    return `Prize pool: ${parts.join(", and ") || "nothing is added or set aside for now"}`;
  },
  sidePrizeAwarded: ({ award }, say) =>
    `${say.name(award.entryId)} wins ${award.name}${award.amount > 0 ? `, for ${say.money(award.amount)}` : ""}`,
  sidePrizeUndone: ({ award }, say) => `Undo: ${say.name(award.entryId)} has not won ${award.name}`,

  dealStruck: ({ deal }, say) =>
    deal.isPartial
      ? `Deal: ${few(deal.shares, ({ entryId }) => say.name(entryId))} share what they win`
      : `Deal: ${few(deal.shares, ({ entryId, amount }) => `${say.name(entryId)} ${say.money(amount)}`)}`,
  dealUndone: () => "Undo: the deal is off",

  paid: ({ payment: { entryId, amount, tender } }, say) =>
    amount > 0
      ? `Paid ${say.name(entryId)} ${say.money(amount)} ${tender === "cash" ? "in cash" : "by card"}`
      : `${say.name(entryId)} paid ${say.money(-amount)} ${tender === "cash" ? "in cash" : "by card"}`,
  paymentUndone: ({ payment: { entryId, amount } }, say) =>
    `Undo: ${say.name(entryId)} ${amount > 0 ? "was not paid" : "did not pay"} ${say.money(Math.abs(amount))}`,
};
