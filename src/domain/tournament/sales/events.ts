import { patchById, withItem } from "../../lists.ts";
import type { Transfer } from "../../money/ledger.ts";
import type { Evolvers, Hand, Sale, Seat } from "../state.ts";

export type SaleEvent = {
  actionId: string;
  sale: Sale;
  transfers: readonly Transfer[];
  chipChange: number;
} & ({ type: "rebought"; /** Set when it takes back a bust. */ seat: Seat | null } | { type: "addedOn" });

function withBustTakenBack(hands: readonly Hand[], { id: rebuyId, entryId }: Sale): readonly Hand[] {
  const index = hands.findLastIndex(({ busts }) => busts.some((bust) => bust.entryId === entryId));
  const hand = hands[index] as Hand;
  return hands.with(index, {
    ...hand,
    busts: hand.busts.map((bust) => (bust.entryId === entryId ? { ...bust, rebuyId } : bust)),
  });
}

export const saleEvolvers: Evolvers<SaleEvent> = {
  rebought: ({ sales, entries, hands }, { sale, seat, actionId }) => ({
    sales: withItem(sales, sale),
    ...(seat && {
      entries: patchById(entries, sale.entryId, { status: "active", seat, seatedBy: actionId }),
      hands: withBustTakenBack(hands, sale),
    }),
  }),
  addedOn: ({ sales }, { sale }) => ({ sales: withItem(sales, sale) }),
};
