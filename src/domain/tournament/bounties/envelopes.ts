import { money, NO_MONEY, total, type Money } from "../../money/money.ts";
import { generateLadder } from "../../payouts/generate.ts";
import { pick, shuffle } from "../../random.ts";
import { refuse } from "../../refusal.ts";
import { isSameJson } from "../../same.ts";
import { levelNumberAt } from "../clock/arithmetic.ts";
import { readClock } from "../clock/reading.ts";
import { countStillIn, isIn } from "../entries/census.ts";
import { findEntry, standingEntries } from "../entries/field.ts";
import { isDecided, isFieldOpen } from "../entries/registration.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import { payouts } from "../payouts/pool.ts";
import type { Context, Tournament } from "../state.ts";
import { bountyFund } from "./chain.ts";
import type { BountyEvent } from "./events.ts";
import type { Drum } from "./state.ts";

function isTriggered(tournament: Tournament, nowMs: number): boolean {
  if (isDecided(tournament, nowMs)) return true;
  if (isFieldOpen(tournament, nowMs)) return false;
  const { bounty, levels } = tournament.settings;
  const left = countStillIn(tournament);
  return {
    entriesClose: () => true,
    byHand: () => false,
    inTheMoney: () => left <= payouts(tournament).length,
    playersLeft: () => left <= bounty.envelopesFromCount,
    level: () => levelNumberAt(levels, readClock(tournament, nowMs).position) >= bounty.envelopesFromCount,
  }[bounty.envelopesFrom]();
}

/** A few big envelopes and many small ones, in the cash unit where the fund allows it. */
function envelopeValues({ settings }: Tournament, fund: Money, count: number, isFirstFill: boolean): Money[] {
  const { roundingUnit } = settings.payouts;
  const values = generateLadder({
    pool: fund,
    places: count,
    roundingUnit: fund >= count * roundingUnit ? roundingUnit : 1,
    firstToSecond: 2,
    firstPrize: isFirstFill ? settings.bounty.topEnvelope : null,
  });
  return Array.from({ length: count }, (_, index) => values[index] ?? NO_MONEY);
}

/** The drum as it should be: an envelope drawn for someone who is back in returns to it. */
function filled(tournament: Tournament, before: Drum, isOver: boolean): Drum {
  const held = new Set(before.holders);
  const holders = standingEntries(tournament).filter((entry) => held.has(entry.id) || isIn(entry));
  // Those who ended play keep their own envelopes, unless a correction has changed the fund that these must make up.
  const isSettled = isOver && total(Object.values(before.opened)) === bountyFund(tournament);
  const spent = new Set(holders.filter(({ status }) => isSettled || status === "busted").map(({ id }) => id));
  const drawn = Object.entries(before.opened);
  const opened = Object.fromEntries(drawn.filter(([entryId]) => spent.has(entryId)));
  const kept = [
    ...before.sealed,
    ...drawn.flatMap(([entryId, amount]) => (spent.has(entryId) ? [] : [amount])),
  ].sort((a, b) => b - a);

  const left = bountyFund(tournament) - total(Object.values(opened));
  if (left < 0)
    refuse(
      "envelopes_exceed_fund",
      "The envelopes already opened would be worth more than the whole bounty fund. Undo an envelope first.",
    );
  const count = holders.length - Object.keys(opened).length;
  const isRight = kept.length === count && total(kept) === left;
  const sealed = isRight ? kept : envelopeValues(tournament, money(left), count, count === holders.length);
  return { ...before, holders: holders.map(({ id }) => id), opened, sealed };
}

const emptyDrum = (wasStartedByHand: boolean): Drum => ({
  holders: [],
  sealed: [],
  opened: {},
  wasStartedByHand,
});

/** Holders who are out, and whose envelope their eliminators have yet to draw. */
export function envelopesDue(tournament: Tournament): string[] {
  const { drum, entries } = tournament;
  if (!drum) return [];
  const holders = new Set(drum.holders);
  return entries
    .filter(({ id, status }) => status === "busted" && holders.has(id) && drum.opened[id] === undefined)
    .map(({ id }) => id);
}

/** Fills the drum at its trigger and keeps it right through corrections. The finish draws whatever is left. */
export function settleEnvelopes(tournament: Tournament, { nowMs, random }: Context): BountyEvent[] {
  const { drum: before, stage, settings } = tournament;
  if (stage !== "playing") return [];
  const isUnderWay =
    before?.wasStartedByHand || before?.holders.some((id) => findEntry(tournament, id).status === "busted");
  if (settings.bounty.kind !== "mystery" || !(isUnderWay || isTriggered(tournament, nowMs))) {
    return before ? [{ type: "envelopesFilled", drum: null }] : [];
  }
  const isOver = isDecided(tournament, nowMs);
  const drum = filled(tournament, before ?? emptyDrum(false), isOver);
  const events: BountyEvent[] = isSameJson(drum, before) ? [] : [{ type: "envelopesFilled", drum }];
  if (!isOver) return events;
  const amounts = shuffle(drum.sealed, random);
  const undrawn = drum.holders.filter((entryId) => drum.opened[entryId] === undefined);
  return [
    ...events,
    ...undrawn.map((entryId, index): BountyEvent => ({
      type: "envelopeOpened",
      entryId,
      amount: amounts[index] ?? NO_MONEY,
    })),
  ];
}

function startEnvelopes(tournament: Tournament, _: object, { nowMs }: Context): BountyEvent[] {
  requirePlaying(tournament);
  if (tournament.settings.bounty.kind !== "mystery")
    refuse("no_mystery_bounty", "This tournament has no mystery bounty.");
  if (tournament.drum) refuse("envelopes_started", "Knockouts already earn envelopes.");
  if (isFieldOpen(tournament, nowMs))
    refuse("registration_open", "Close entries first, so that the fund is final.");
  return [{ type: "envelopesFilled", drum: filled(tournament, emptyDrum(true), false) }];
}

/** `entryId` is the player who was knocked out. */
function openEnvelope(
  tournament: Tournament,
  { entryId }: { entryId: string },
  { random }: Context,
): BountyEvent[] {
  requirePlaying(tournament);
  const { playerId } = findEntry(tournament, entryId);
  const { drum } = tournament;
  if (drum?.opened[entryId] !== undefined)
    refuse("envelope_opened", "The envelope for {player} has already been drawn.", { playerId });
  if (!drum || !envelopesDue(tournament).includes(entryId))
    refuse("no_envelope", "No envelope is due for {player}.", { playerId });
  return [{ type: "envelopeOpened", entryId, amount: pick(drum.sealed, random) ?? NO_MONEY }];
}

export const bountyCommands = { startEnvelopes, openEnvelope };
