import { patchById, without } from "../../lists.ts";
import type { Transfer } from "../../money/ledger.ts";
import { withHand } from "../entries/events.ts";
import { madeBy, salesOf } from "../entries/involvement.ts";
import { isEntrySale } from "../entries/sale.ts";
import { applyMoves, drawOf, withButtons } from "../seating/events.ts";
import type { Button, Entry, Evolvers, Hand, Move, Sale, Seat, Tender, Tournament } from "../state.ts";
import { noted, type Correction } from "./correction.ts";

export interface Reinstatement {
  entryId: string;
  seat: Seat;
  /** The old seat was taken. */
  isDrawn: boolean;
}

interface Posted {
  transfers: readonly Transfer[];
  chipChange: number;
}

export type CorrectionEvent =
  | ({ type: "entryUndone"; sale: Sale } & Posted & Correction)
  | ({ type: "topUpUndone"; sale: Sale } & Posted & Correction)
  | ({ type: "refunded"; sale: Sale; tender: Tender } & Posted)
  | ({ type: "saleAmended"; before: Sale; after: Sale } & Posted)
  | ({ type: "bustUndone"; reinstated: readonly Reinstatement[] } & Correction)
  | {
      type: "handAmended";
      amendedBy: string;
      hand: Hand;
      before: string | null;
      reinstated: readonly Reinstatement[];
    }
  | ({ type: "moveUndone"; moves: readonly Move[]; buttons: Record<string, Button> } & Correction)
  | ({ type: "adjustmentUndone"; coloredUp: number | null; chipChange: number } & Correction);

/** Without its sale an entry is withdrawn, and without its rebuy a bust stands again. */
function withoutSale({ sales, entries, hands }: Tournament, sale: Sale): Partial<Tournament> {
  const rest = {
    sales: without(
      sales,
      salesOf({ sales }, sale.entryId).filter(({ id }) => id === sale.id),
    ),
  };
  if (isEntrySale(sale))
    return { ...rest, entries: patchById(entries, sale.entryId, { status: "withdrawn", seat: null }) };
  const index = hands.findIndex(({ busts }) => busts.some(({ rebuyId }) => rebuyId === sale.id));
  const hand = hands[index];
  if (!hand) return rest;
  const busts = hand.busts.map(({ rebuyId, ...bust }) =>
    rebuyId === sale.id || rebuyId === undefined ? bust : { ...bust, rebuyId },
  );
  return {
    ...rest,
    hands: hands.with(index, { ...hand, busts }),
    entries: patchById(entries, sale.entryId, { status: "busted", seat: null }),
  };
}

function backIn(
  entries: readonly Entry[],
  reinstated: readonly Reinstatement[],
  seatedBy: string,
): readonly Entry[] {
  return reinstated.reduce(
    (all, { entryId, seat }) => patchById(all, entryId, { status: "active", seat, seatedBy }),
    entries,
  );
}

export const correctionEvolvers: Evolvers<CorrectionEvent> = {
  entryUndone: (tournament, event) => ({
    ...noted(tournament, event),
    ...withoutSale(tournament, event.sale),
  }),
  topUpUndone: (tournament, event) => ({
    ...noted(tournament, event),
    ...withoutSale(tournament, event.sale),
  }),
  refunded: (tournament, { sale }) => ({
    ...withoutSale(tournament, sale),
    refunds: [...tournament.refunds, sale],
  }),
  saleAmended: ({ sales }, { after }) => ({ sales: patchById(sales, after.id, after) }),
  bustUndone: (tournament, event) => ({
    ...noted(tournament, event),
    hands: without(tournament.hands, madeBy(tournament.hands, event.undoes)),
    entries: backIn(tournament.entries, event.reinstated, event.actionId),
  }),
  handAmended: ({ hands, entries }, { hand, before, reinstated, amendedBy }) =>
    withHand(
      {
        hands: hands.filter(({ actionId }) => actionId !== hand.actionId),
        entries: backIn(entries, reinstated, amendedBy),
      },
      hand,
      before,
    ),
  moveUndone: (tournament, event) => ({
    ...noted(tournament, event),
    reseatings: tournament.reseatings.filter((reseating) => reseating.actionId !== event.undoes),
    undoneDraws: [
      ...tournament.undoneDraws,
      ...tournament.reseatings.flatMap((each) =>
        each.actionId === event.undoes ? (drawOf(each) ?? []) : [],
      ),
    ],
    entries: applyMoves(tournament.entries, event.moves, event.actionId),
    tables: withButtons(tournament.tables, event.buttons),
  }),
  adjustmentUndone: (tournament, event) => ({
    ...noted(tournament, event),
    chipAdjustments: tournament.chipAdjustments.filter(({ actionId }) => actionId !== event.undoes),
  }),
};
