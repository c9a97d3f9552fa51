import { groupBy } from "../../lists.ts";
import { refuse } from "../../refusal.ts";
import { msUntilCutoff } from "../clock/reading.ts";
import { requireNoDeal } from "../deals/guard.ts";
import { rulesOf } from "../formats/rules.ts";
import { isOver, requireUnfinished } from "../lifecycle/stage.ts";
import { hasLeft } from "../sales/limits.ts";
import { areRebuysOpen } from "../sales/windows.ts";
import type { Context, Entry, Tournament } from "../state.ts";
import { countStillIn } from "./census.ts";
import type { EntryEvent } from "./events.ts";
import { removalsOf, standingEntries, stillIn } from "./field.ts";

/** Running time until entries close: zero once they have, Infinity if only the director closes them. */
export function msUntilRegistrationCloses(tournament: Tournament, nowMs: number): number {
  if (isOver(tournament) || tournament.registration === "closed" || tournament.deal) return 0;
  if (tournament.registration === "reopened") return Infinity;
  return msUntilCutoff(tournament, tournament.settings.lateRegistration, nowMs);
}

export function isRegistrationOpen(tournament: Tournament, nowMs: number): boolean {
  if (tournament.stage === "registration") return tournament.registration !== "closed";
  return msUntilRegistrationCloses(tournament, nowMs) > 0;
}

export function hasReentryLeft({ settings }: Tournament, entriesUsed: number): boolean {
  return settings.reentry.max === null || entriesUsed <= settings.reentry.max;
}

/** Whether anyone can still enter or rebuy, so that neither the field nor the places are final. */
export function isFieldOpen(tournament: Tournament, nowMs: number): boolean {
  return (
    isRegistrationOpen(tournament, nowMs) ||
    areRebuysOpen(tournament, nowMs) ||
    rulesOf(tournament).hasFlightsLeft(tournament)
  );
}

function canAnyoneComeBack(tournament: Tournament, nowMs: number): boolean {
  const [mayEnter, mayRebuy] = [isRegistrationOpen(tournament, nowMs), areRebuysOpen(tournament, nowMs)];
  if (!mayEnter && !mayRebuy) return false;
  const removals = removalsOf(tournament);
  return [...groupBy(standingEntries(tournament), (entry) => entry.playerId).values()].some((own) => {
    const last = own.at(-1);
    if (last?.status !== "busted") return false;
    const removal = removals.get(last.id);
    return (
      (mayEnter && (!removal || removal === "left") && hasReentryLeft(tournament, own.length)) ||
      (mayRebuy && !removal && hasLeft(tournament, last.id, "rebuy"))
    );
  });
}

/** Hand-for-hand, another table may yet lose a player on the same hand, who would tie with this one's. */
function isHandUnderWay({ handForHand, hands }: Tournament, left: readonly Entry[]): boolean {
  if (!handForHand || !hands.some(({ dealId }) => dealId === handForHand.dealId)) return false;
  return left.some(({ seat }) => seat?.tableId !== left[0]?.seat?.tableId);
}

/**
 * The entries that play ends with, best first, and none until it does: the one player left once nobody can come
 * back in, those who ended it with a deal, or those who hold a satellite's seats.
 */
export function survivors(tournament: Tournament, nowMs: number): readonly string[] {
  if (tournament.deal?.finishingOrder) return tournament.deal.finishingOrder;
  const rules = rulesOf(tournament);
  if (tournament.stage === "registration" || rules.hasFlightsLeft(tournament)) return [];
  if (countStillIn(tournament) > Math.max(1, rules.winners(tournament))) return [];
  const left = stillIn(tournament);
  const isWon =
    left.length === 1
      ? tournament.hands.length > 0 && !canAnyoneComeBack(tournament, nowMs)
      : !isFieldOpen(tournament, nowMs) && !isHandUnderWay(tournament, left);
  return isWon ? left.map(({ id }) => id) : [];
}

export function isDecided(tournament: Tournament, nowMs: number): boolean {
  return survivors(tournament, nowMs).length > 0;
}

/** While anyone can still come in, places are provisional and nothing is owed. */
export function arePrizesDue(tournament: Tournament, nowMs: number): boolean {
  return tournament.stage === "playing" && (!isFieldOpen(tournament, nowMs) || isDecided(tournament, nowMs));
}

function closeRegistration(tournament: Tournament): EntryEvent[] {
  requireUnfinished(tournament);
  return tournament.registration === "closed" ? [] : [{ type: "registrationSet", registration: "closed" }];
}

function reopenRegistration(tournament: Tournament, _: object, { nowMs }: Context): EntryEvent[] {
  requireUnfinished(tournament);
  requireNoDeal(tournament);
  if (tournament.drum && Object.keys(tournament.drum.opened).length > 0)
    refuse("envelopes_started", "Mystery bounties have been drawn, so the field is final.");
  if (isRegistrationOpen(tournament, nowMs)) refuse("registration_open", "Entries are already open.");
  // Closed early by mistake, the cut-off still applies; past the cut-off, entries stay open until closed by hand.
  const isBeforeCutoff = isRegistrationOpen({ ...tournament, registration: "scheduled" }, nowMs);
  return [{ type: "registrationSet", registration: isBeforeCutoff ? "scheduled" : "reopened" }];
}

export const registrationCommands = { closeRegistration, reopenRegistration };
