import type { CountKind } from "#contract/counts.ts";
import { groupBy } from "#domain/lists.ts";
import { refuse } from "#domain/refusal.ts";
import type { Command } from "#domain/tournament/decide.ts";
import { activeEntries, entriesOf, lastEntries } from "#domain/tournament/entries/field.ts";
import { isFinal } from "#domain/tournament/entries/hand.ts";
import { hasReentryLeft } from "#domain/tournament/entries/registration.ts";
import { hasLeft } from "#domain/tournament/sales/limits.ts";
import type { Entry, Tournament } from "#domain/tournament/state.ts";

// Nobody says who did what, so each step falls on the stand-in that leaves most room for later ones:
// a limit then stops a count only when no real field could have reached it.

/** Those who have bought most come first, and take their spent limits out with them. The newest stay untouched. */
function mostSpentFirst(tournament: Tournament): Entry[] {
  const sales = groupBy(tournament.sales, (sale) => sale.entryId);
  const bought = ({ id }: Entry): number => sales.get(id)?.length ?? 0;
  return activeEntries(tournament).sort((a, b) => bought(b) - bought(a));
}

/** With nobody suitable it takes anybody, so that the ordinary rules say why not. */
function choose(entries: Entry[], isSuitable: (entry: Entry) => boolean, nobody: string): Entry {
  return entries.find(isSuitable) ?? entries[0] ?? refuse("nobody_to_count", nobody);
}

/** The ordinary command for one step, other than a first entry. */
export function commandFor(tournament: Tournament, kind: Exclude<CountKind, "entry">): Command {
  const mayReenter = ({ playerId }: Entry): boolean =>
    hasReentryLeft(tournament, entriesOf(tournament, playerId).length);

  if (kind === "reentry") {
    const out = [...lastEntries(tournament).values()].filter(({ status }) => status === "busted");
    const order = new Map(
      tournament.hands.flatMap(({ busts }, index) => busts.map(({ entryId }) => [entryId, index])),
    );
    // The first one out, so that the latest bust can still be undone.
    out.sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0));
    const { playerId } = choose(out, mayReenter, "Nobody is out, so nobody can re-enter.");
    return { type: "enter", playerId };
  }

  const isSuitable = kind === "bust" ? mayReenter : ({ id }: Entry) => hasLeft(tournament, id, kind);
  const entryId = choose(mostSpentFirst(tournament), isSuitable, "Count the players in first.").id;
  if (kind === "bust") return { type: "bust", busts: [{ entryId }] };
  if (kind === "addOn") return { type: "addOn", entryId };
  // The host has seen the stack: a rebuy that is counted was allowed.
  const { maxStack } = tournament.settings.rebuy;
  return maxStack === 0
    ? { type: "bust", busts: [{ entryId, rebuy: {} }] }
    : { type: "rebuy", entryId, stack: maxStack ?? undefined };
}

export function latestActionOf({ hands, sales }: Tournament, kind: CountKind): string {
  const latest =
    kind === "bust"
      ? hands.findLast(({ busts }) => busts.some(isFinal))
      : sales.findLast((sale) => sale.kind === (kind === "entry" ? "buyIn" : kind));
  return latest?.actionId ?? refuse("nothing_counted", "That count is already at zero.");
}

export function nextStandInName({ entries }: Tournament): string {
  return `Player ${new Set(entries.map(({ playerId }) => playerId)).size + 1}`;
}
