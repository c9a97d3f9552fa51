import { filtered } from "../../indexes.ts";
import { tabOf, transfer } from "../../money/ledger.ts";
import { NO_MONEY, type Money } from "../../money/money.ts";
import { byNumber } from "../entries/census.ts";
import { findEntry } from "../entries/field.ts";
import { arePrizesDue } from "../entries/registration.ts";
import type { Context, Entry, Tournament } from "../state.ts";
import type { Award, PayoutEvent } from "./events.ts";
import { payouts } from "./pool.ts";
import { finishes } from "./finishes.ts";

const withPrizes = filtered(({ prize }: Entry) => prize !== 0);

/** Records the difference between the prizes awarded so far and those now due. */
export function settlePrizes(tournament: Tournament, { nowMs }: Context): PayoutEvent[] {
  if (tournament.stage === "completed") return [];
  const placed = arePrizesDue(tournament, nowMs)
    ? finishes(tournament, nowMs, payouts(tournament).length)
    : [];
  const due = new Map(placed.map((finish) => [finish.entryId, finish]));
  const dueTo = ({ id }: Entry): Money => due.get(id)?.prize ?? NO_MONEY;
  const awards = [
    ...withPrizes(tournament.entries).filter(({ id }) => !due.has(id)),
    ...Array.from(due.keys(), (id) => findEntry(tournament, id)),
  ]
    .filter((entry) => dueTo(entry) !== entry.prize)
    .sort(byNumber)
    .map((entry): Award => ({
      entryId: entry.id,
      place: due.get(entry.id)?.place ?? null,
      before: entry.prize,
      after: dueTo(entry),
    }));
  if (awards.length === 0) return [];
  const transfers = awards.flatMap(({ entryId, before, after }) =>
    transfer("prizes", tabOf(entryId), after - before),
  );
  return [{ type: "awarded", awards, transfers }];
}
