import { reversed } from "../../../money/ledger.ts";
import type { Chips } from "../../../money/money.ts";
import { refuse } from "../../../refusal.ts";
import { counted } from "../../../words.ts";
import { readClock } from "../../clock/reading.ts";
import { activeEntries, alternates, removalsOf } from "../../entries/field.ts";
import { requirePlaying } from "../../lifecycle/stage.ts";
import { prizePool } from "../../payouts/pool.ts";
import { sideAwardTransfers } from "../../pool/side-prizes.ts";
import type { SideAward } from "../../pool/state.ts";
import type { Context, Restart, Tournament } from "../../state.ts";
import { rewind } from "../restarts/rewind.ts";
import type { Merge } from "../state.ts";
import { tallyOf, type Tally } from "./bags.ts";
import { currentDay, labelOf, requireDays } from "./days.ts";
import type { DayEvent } from "./events.ts";

export interface CloseDay {
  /** The director has seen that the bags do not add up to the chips in play. */
  acceptsGap?: boolean | undefined;
}

function checkedTally(tournament: Tournament, { acceptsGap }: CloseDay): Tally {
  const [label, { stop, close }] = [labelOf(tournament), currentDay(tournament)];
  if (close)
    refuse("day_closed", `Day ${label} is already closed.`, {
      blockedBy: tournament.restarts.at(-1)?.actionId,
    });
  if (!stop) refuse("day_not_stopped", `Stop Day ${label} and count its bags first.`);
  const [waiting] = alternates(tournament);
  if (waiting)
    refuse("alternates_waiting", "{player} never got a seat. Seat or refund them first.", {
      playerId: waiting.playerId,
    });
  const tally = tallyOf(tournament);
  const missing = tally.bags.length - tally.counted;
  if (missing > 0) refuse("bags_missing", `Count ${counted(missing, "more bag")} first.`);
  const gap = tally.chipsInPlay - tally.total;
  if (gap !== 0 && !acceptsGap) {
    const apart = `${Math.abs(gap).toLocaleString("en")} ${gap > 0 ? "short of" : "over"}`;
    refuse("bags_mismatch", `The bags are ${apart} the chips in play. Count again, or accept the gap.`);
  }
  return tally;
}

function mergesOf(tournament: Tournament): Merge[] {
  const through = new Map(
    tournament.entries
      .filter(({ status }) => status === "unseated")
      .map(({ id, playerId }) => [playerId, id]),
  );
  return activeEntries(tournament).flatMap(({ id, playerId }) => {
    const intoId = through.get(playerId);
    return intoId === undefined ? [] : { entryId: id, intoId };
  });
}

/** Disqualification is from the whole event, so it takes a bag from an earlier flight too. */
function bagsOfDisqualified(tournament: Tournament): string[] {
  const removals = removalsOf(tournament);
  const barred = new Set(
    tournament.entries
      .filter(({ id }) => (removals.get(id) ?? "left") !== "left")
      .map(({ playerId }) => playerId),
  );
  return tournament.entries
    .filter(({ status, playerId }) => status === "unseated" && barred.has(playerId))
    .map(({ id }) => id);
}

/** They are owed at once, so a slip in the setting is stopped here, before it can empty the pool. */
function forfeitPrizes(tournament: Tournament, merges: readonly Merge[], actionId: string): SideAward[] {
  const { stackForward, forfeitedBagPrize: amount } = tournament.settings.format.flights;
  if (stackForward === "sum" || amount === 0) return [];
  if (2 * amount * merges.length > prizePool(tournament)) {
    const sentence =
      "The prizes for forfeited bags would take over half the pool. Lower that prize in the settings.";
    refuse("forfeits_too_large", sentence);
  }
  return merges.map(({ intoId }) => ({
    actionId,
    name: "Forfeited bag",
    entryId: intoId,
    amount,
    isForfeit: true,
  }));
}

/** The chips go into their bags, and the tables back to the room. */
export function closeDay(tournament: Tournament, command: CloseDay, context: Context): DayEvent[] {
  requireDays(tournament);
  requirePlaying(tournament);
  const { actionId, nowMs, wallMs } = context;
  const { chipsInPlay, hands } = tournament;
  const { bags } = checkedTally(tournament, command);
  const merges = mergesOf(tournament);
  const lost = bagsOfDisqualified(tournament);
  const merged = new Set([...merges.map(({ entryId }) => entryId), ...lost]);
  const awards = forfeitPrizes(tournament, merges, actionId);
  const clock = readClock(tournament, nowMs);
  return [
    {
      type: "dayClosed",
      actionId,
      label: labelOf(tournament),
      bags: Object.fromEntries(bags.map(({ entryId, stack }) => [entryId, stack as Chips])),
      close: { chipsInPlay, hands: hands.length, atMs: wallMs, merges },
      awards,
      layout: {
        ...{ stage: "playing", registration: "closed", clock, tables: [] },
        places: [...bags.map(({ entryId }) => entryId), ...lost].map((id) => ({
          ...{ id, seat: null, count: null, isThrough: !merged.has(id) },
          status: merged.has(id) ? "merged" : "unseated",
        })),
      },
      clockBefore: clock,
      transfers: awards.flatMap(sideAwardTransfers),
      chipChange: 0 - chipsInPlay,
    },
  ];
}

export function undoClose(tournament: Tournament, restart: Restart, context: Context): DayEvent[] {
  const awards = tournament.sideAwards.filter(({ actionId }) => actionId === restart.actionId);
  const transfers = reversed(awards.flatMap(sideAwardTransfers));
  return [
    { type: "closeUndone", label: labelOf(tournament), ...rewind(tournament, restart, context), transfers },
  ];
}
