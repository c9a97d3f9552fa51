import { money, NO_MONEY } from "../../money/money.ts";
import { unitsOf } from "../../points/units.ts";
import { lastEntries } from "../entries/field.ts";
import type { Result, Tournament } from "../state.ts";
import { finishes } from "./finishes.ts";

/** Adds up figures by entry into figures by player. */
function byPlayer({
  entries,
}: Tournament): (figures: (readonly [entryId: string, figure: number])[]) => Map<string, number> {
  const playerOf = new Map(entries.map((entry) => [entry.id, entry.playerId]));
  return (figures) => {
    const sums = new Map<string, number>();
    for (const [entryId, figure] of figures) {
      const playerId = playerOf.get(entryId) ?? "";
      sums.set(playerId, (sums.get(playerId) ?? 0) + figure);
    }
    return sums;
  };
}

/** A row per player: those still in first, then by place. */
export function results(tournament: Tournament, nowMs: number): readonly Result[] {
  const { outcome, stage, hands, sales, entries } = tournament;
  if (outcome) return outcome.results;
  if (stage === "cancelled") return [];
  const sum = byPlayer(tournament);
  const knockouts = sum(
    hands.flatMap(({ busts }) => busts.flatMap(({ by }) => by.map((entryId) => [entryId, 1] as const))),
  );
  const bounties = sum(entries.map(({ id, bountyWon }) => [id, bountyWon]));
  const points = sum(sales.map(({ entryId, price }) => [entryId, unitsOf(price.points ?? 0)]));
  const placed = new Map(finishes(tournament, nowMs).map((finish) => [finish.entryId, finish]));
  return [...lastEntries(tournament).values()]
    .map(({ id, playerId }) => ({
      playerId,
      entryId: id,
      place: placed.get(id)?.place ?? null,
      prize: placed.get(id)?.prize ?? NO_MONEY,
      knockouts: knockouts.get(playerId) ?? 0,
      bountyWon: money(bounties.get(playerId) ?? 0),
      points: points.get(playerId) ?? 0,
    }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}
