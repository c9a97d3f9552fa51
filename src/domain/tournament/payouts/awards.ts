import { tabOf, transfer } from "../../money/ledger.ts";
import { NO_MONEY } from "../../money/money.ts";
import { arePrizesDue } from "../entries/registration.ts";
import type { Context, Tournament } from "../state.ts";
import type { Award, PayoutEvent } from "./events.ts";
import { payouts } from "./pool.ts";
import { finishes } from "./finishes.ts";

/** Records the difference between the prizes awarded so far and those now due. */
export function settlePrizes(tournament: Tournament, { nowMs }: Context): PayoutEvent[] {
  if (tournament.stage === "completed") return [];
  const placed = arePrizesDue(tournament, nowMs)
    ? finishes(tournament, nowMs, payouts(tournament).length)
    : [];
  const due = new Map(placed.map((finish) => [finish.entryId, finish]));
  const awards: Award[] = [];
  for (const { id, prize } of tournament.entries) {
    const finish = due.get(id);
    const after = finish?.prize ?? NO_MONEY;
    if (after !== prize) awards.push({ entryId: id, place: finish?.place ?? null, before: prize, after });
  }
  if (awards.length === 0) return [];
  const transfers = awards.flatMap(({ entryId, before, after }) =>
    transfer("prizes", tabOf(entryId), after - before),
  );
  return [{ type: "awarded", awards, transfers }];
}
