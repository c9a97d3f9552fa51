import { patchById, withItem } from "../../lists.ts";
import type { Transfer } from "../../money/ledger.ts";
import { NO_MONEY } from "../../money/money.ts";
import type { Bust, Evolvers, Hand, Sale, Seat, Tournament } from "../state.ts";
import { flightField, nextTicket } from "./field.ts";

export type EntryEvent =
  | {
      type: "entered";
      playerId: string;
      seat: Seat | null;
      waitsForDraw?: boolean;
      sale: Sale;
      transfers: readonly Transfer[];
      chipChange: number;
    }
  | {
      type: "busted";
      actionId: string;
      busts: readonly Bust[];
      /** The hand that it precedes, when it is not the latest. */ before: string | null;
      dealId?: string;
    }
  | { type: "registrationSet"; registration: Tournament["registration"] };

type Play = Pick<Tournament, "hands" | "entries">;

export function withHand({ hands, entries }: Play, hand: Hand, before: string | null): Play {
  const index = before === null ? hands.length : hands.findIndex(({ actionId }) => actionId === before);
  const out = hand.busts.filter(({ rebuyId }) => rebuyId === undefined);
  return {
    hands: withItem(hands, hand, index),
    entries: out.reduce(
      (all, { entryId }) => patchById(all, entryId, { status: "busted", seat: null }),
      entries,
    ),
  };
}

export const entryEvolvers: Evolvers<EntryEvent> = {
  entered: (tournament, { playerId, seat, waitsForDraw, sale }) => ({
    sales: withItem(tournament.sales, sale),
    entries: withItem(tournament.entries, {
      id: sale.entryId,
      number: tournament.entries.length + 1,
      playerId,
      status: seat ? "active" : waitsForDraw ? "unseated" : "alternate",
      seat,
      seatedBy: sale.actionId,
      isLocked: false,
      ticket: seat || waitsForDraw ? null : nextTicket(flightField(tournament)),
      count: null,
      tab: NO_MONEY,
      prize: NO_MONEY,
      bounty: tournament.settings.bounty.kind === "mystery" ? NO_MONEY : sale.price.bounty,
      bountyWon: NO_MONEY,
    }),
  }),
  busted: (tournament, { actionId, busts, before, dealId }) => ({
    ...withHand(tournament, { actionId, busts, ...(dealId !== undefined && { dealId }) }, before),
    lastRecordedHand: actionId,
    isReopened: false,
  }),
  registrationSet: (_, { registration }) => ({ registration }),
};
