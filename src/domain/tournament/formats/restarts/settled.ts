// A draw rests on who was in and with how many chips, so what came before it cannot change while it stands.
import { refuse } from "../../../refusal.ts";
import type { Price } from "../../../structures/price.ts";
import { handThatBusted } from "../../entries/field.ts";
import { SETTLED_LISTS, type Restart, type Tournament } from "../../state.ts";
import type { Guards } from "../steps.ts";

const BEFORE: Record<Restart["kind"], string> = {
  round: "this round was drawn",
  flight: "this flight opened",
  close: "the day was closed",
  day: "this day was drawn",
};

/** The actions that no undo can reach until the latest restart is undone. */
export function settledActions(tournament: Tournament): Set<string> {
  const { restarts, days } = tournament;
  const latest = restarts.at(-1);
  if (!latest) return new Set();
  const ids = new Set(
    [
      ...SETTLED_LISTS.flatMap((list): readonly { actionId: string }[] =>
        tournament[list].slice(0, latest.settled[list]),
      ),
      ...restarts,
      ...days.flatMap(({ stop, close }) => (close && stop) ?? []),
    ].map(({ actionId }) => actionId),
  );
  ids.delete(latest.actionId);
  return ids;
}

function requireUnsettled(tournament: Tournament, ...actionIds: (string | null | undefined)[]): void {
  const latest = tournament.restarts.at(-1);
  if (!latest || !actionIds.some(Boolean)) return;
  const settled = settledActions(tournament);
  if (actionIds.some((actionId) => settled.has(actionId ?? "")))
    refuse("undo_blocked", `That came before ${BEFORE[latest.kind]}. Undo that first.`, {
      blockedBy: latest.actionId,
    });
}

export const settledGuards = {
  undo(tournament, { actionId }: { actionId: string }) {
    requireUnsettled(tournament, actionId);
  },
  bust(tournament, { before }: { before?: string }) {
    requireUnsettled(tournament, before);
  },
  amendHand(tournament, { actionId, before }: { actionId: string; before?: string | null }) {
    requireUnsettled(tournament, actionId, before);
  },
  rebuy(tournament, { entryId }: { entryId: string }) {
    if (tournament.entries.find(({ id }) => id === entryId)?.status === "busted")
      requireUnsettled(tournament, handThatBusted(tournament, entryId)?.actionId);
  },
  refund(tournament, { saleId }: { saleId: string }) {
    requireUnsettled(tournament, tournament.sales.find(({ id }) => id === saleId)?.actionId);
  },
  // A wrong tender or amount can be put right at any time.
  amendSale(tournament, { saleId, price }: { saleId: string; price?: Price }) {
    const sale = tournament.sales.find(({ id }) => id === saleId);
    if (price && price.chips !== sale?.price.chips) requireUnsettled(tournament, sale?.actionId);
  },
} satisfies Guards;
