import { sumOf } from "../../lists.ts";
import { money, NO_MONEY } from "../../money/money.ts";
import { unitsOf } from "../../points/units.ts";
import { everyEntryOf } from "../entries/census.ts";
import { lastEntries } from "../entries/field.ts";
import { handsOf, salesOf } from "../entries/involvement.ts";
import type { Entry, Finish, Result, Tournament } from "../state.ts";
import { finishes } from "./finishes.ts";

/** Gives the result so far of a player, by the entry that places them. */
export function resultsIn(tournament: Tournament, nowMs: number): (placing: Entry) => Result {
  let placed: Map<string, Finish> | undefined;
  const finishOf = (id: string): Finish | undefined =>
    (placed ??= new Map(finishes(tournament, nowMs).map((finish) => [finish.entryId, finish]))).get(id);
  const knockoutsOf = ({ id }: Entry): number =>
    sumOf(handsOf(tournament, id), ({ busts }) => sumOf(busts, ({ by }) => Number(by.includes(id))));
  const pointsOf = ({ id }: Entry): number =>
    sumOf(salesOf(tournament, id), ({ price }) => unitsOf(price.points ?? 0));

  return ({ id, playerId }) => {
    const [own, finish] = [everyEntryOf(tournament, playerId), finishOf(id)];
    return {
      playerId,
      entryId: id,
      place: finish?.place ?? null,
      prize: finish?.prize ?? NO_MONEY,
      knockouts: sumOf(own, knockoutsOf),
      bountyWon: money(sumOf(own, ({ bountyWon }) => bountyWon)),
      points: sumOf(own, pointsOf),
    };
  };
}

/** A row per player: those still in first, then by place. */
export function results(tournament: Tournament, nowMs: number): readonly Result[] {
  const { outcome, stage } = tournament;
  if (outcome) return outcome.results;
  if (stage === "cancelled") return [];
  return Array.from(lastEntries(tournament).values(), resultsIn(tournament, nowMs)).sort(
    (a, b) => (a.place ?? 0) - (b.place ?? 0),
  );
}
