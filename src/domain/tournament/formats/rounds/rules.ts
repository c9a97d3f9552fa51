import { money, roundDown, shareOf, total, type Money } from "../../../money/money.ts";
import { refuseField } from "../../../refusal.ts";
import { countStillIn } from "../../entries/census.ts";
import { findEntry } from "../../entries/field.ts";
import type { Tournament } from "../../state.ts";
import { regular, type Rules } from "../regular.ts";
import { isFinalRound, matchesInPlay, planRounds } from "./progress.ts";

/** Those out in one round share its places' prizes equally, in the cash unit. What is left goes to first. */
function ladderByRound(tournament: Tournament, usual: readonly Money[]): Money[] {
  const ladder = [...usual];
  for (const { players, through } of planRounds(tournament).slice(0, -1)) {
    const count = players - through;
    const share = shareOf(total(usual.slice(through, players)), 1, count);
    const each = roundDown(share, tournament.settings.payouts.roundingUnit);
    ladder.splice(through, count, ...Array<Money>(each > 0 ? count : 0).fill(each));
  }
  const [first, ...rest] = ladder;
  return first === undefined ? [] : [money(total(usual) - total(rest)), ...rest];
}

/** The final is placed in the order of going out, like any table. */
function placesByRound({ rounds, entries }: Tournament): Map<string, number> {
  const out = new Set(entries.filter(({ status }) => status === "busted").map(({ id }) => id));
  const places = new Map<string, number>();
  for (const { matches } of rounds.toReversed()) {
    for (const entryId of matches.flatMap(({ entryIds }) => entryIds))
      if (out.delete(entryId) && matches.length > 1) places.set(entryId, matches.length + 1);
  }
  return places;
}

export const roundRules: Rules = {
  ...regular,
  isOneSitting: false,
  waitsForDraw: true,
  isBalanced: () => false,
  isOneGame: isFinalRound,
  playersLeft: (tournament) => countStillIn(tournament),
  ladder: ladderByRound,
  sharedPlaces: placesByRound,
  finalists: (tournament) => planRounds(tournament).at(-1)?.players ?? null,
  tableOf(tournament, entryId) {
    const match = matchesInPlay(tournament).find(({ entryIds }) => entryIds.includes(entryId));
    const seats = match?.left.map((id) => findEntry(tournament, id).seat);
    return seats?.find(Boolean)?.tableId ?? match?.tableId ?? null;
  },
  whyNoDeal: (tournament) => (isFinalRound(tournament) ? null : "Only those in the final can make a deal."),
  requireUnlocked({ rounds, settings }, after) {
    if (rounds.length === 0) return;
    if (after.seating.seatsPerTable !== settings.seating.seatsPerTable)
      refuseField("settings.seating.seatsPerTable", "Cannot change once a round has been drawn.");
    if (after.format.shootout.tables !== settings.format.shootout.tables)
      refuseField("settings.format.shootout.tables", "Cannot change once a round has been drawn.");
  },
};
