import { patchById } from "../../lists.ts";
import type { Chips } from "../../money/money.ts";
import type { Anchor } from "../clock/arithmetic.ts";
import type { Arrival } from "../clock/events.ts";
import { noted, type Correction } from "../corrections/correction.ts";
import type { Evolvers } from "../state.ts";
import type { HeadCount, Penalty } from "./state.ts";

export type FloorEvent =
  | { type: "handForHandStarted"; dealId: string }
  | { type: "tableReported"; tableId: string; isDone: boolean }
  | ({
      type: "handPlayed";
      hand: number;
      nextDealId: string;
      deductedMs: number;
      carriedMs: number;
    } & Arrival)
  | { type: "clockHeld"; clock: Anchor }
  | { type: "handForHandEnded"; clock: Anchor }
  | { type: "headCountStarted"; isMoneyAnnounced: boolean }
  | ({ type: "headsCounted"; tableId: string } & HeadCount)
  | { type: "headCountDropped"; isMoneyAnnounced: boolean }
  | ({ type: "penalized" } & Omit<Penalty, "isServed">)
  | { type: "penaltyServed"; penaltyId: string; entryId: string }
  | ({ type: "penaltyUndone"; entryId: string } & Correction)
  | { type: "attendanceMarked"; entryId: string; isAbsent: boolean; atMs: number }
  | { type: "chipsCounted"; counts: readonly { entryId: string; stack: Chips }[]; atMs: number };

export const floorEvolvers: Evolvers<FloorEvent> = {
  handForHandStarted: (_, { dealId }) => ({ handForHand: { hand: 1, dealId, tablesDone: [], carriedMs: 0 } }),
  tableReported: ({ handForHand }, { tableId, isDone }) => ({
    handForHand: handForHand && {
      ...handForHand,
      tablesDone: [...handForHand.tablesDone.filter((id) => id !== tableId), ...(isDone ? [tableId] : [])],
    },
  }),
  // Undoing an earlier move of the clock would give the deductions back, so it is forgotten.
  handPlayed: (_, { hand, nextDealId, carriedMs, clock }) => ({
    handForHand: { hand: hand + 1, dealId: nextDealId, tablesDone: [], carriedMs },
    clock,
    pauseReason: null,
    lastClockMove: null,
  }),
  clockHeld: ({ handForHand }, { clock }) => ({
    clock,
    handForHand: handForHand && { ...handForHand, carriedMs: 0 },
  }),
  handForHandEnded: (_, { clock }) => ({ handForHand: null, clock, pauseReason: null }),
  headCountStarted: (_, { isMoneyAnnounced }) => ({ headCount: {}, isMoneyAnnounced }),
  headsCounted: ({ headCount }, { tableId, heads, expected, isNearBubble }) => ({
    headCount: { ...headCount, [tableId]: { heads, expected, isNearBubble } },
  }),
  headCountDropped: (_, { isMoneyAnnounced }) => ({ headCount: null, isMoneyAnnounced }),
  penalized: ({ penalties }, { actionId, entryId, kind, amount, hands, atMs, endsAtMs }) => ({
    penalties: [
      ...penalties,
      {
        actionId,
        entryId,
        kind,
        amount,
        hands,
        atMs,
        endsAtMs,
        isServed: hands === null && endsAtMs === null,
      },
    ],
  }),
  penaltyServed: ({ penalties }, { penaltyId }) => ({
    penalties: penalties.map((each) => (each.actionId === penaltyId ? { ...each, isServed: true } : each)),
  }),
  penaltyUndone: (tournament, event) => ({
    ...noted(tournament, event),
    penalties: tournament.penalties.filter(({ actionId }) => actionId !== event.undoes),
  }),
  attendanceMarked: ({ absences }, { entryId, isAbsent, atMs }) => ({
    absences: isAbsent
      ? [...absences, { entryId, sinceMs: atMs }]
      : absences.filter((absence) => absence.entryId !== entryId),
  }),
  chipsCounted: ({ entries }, { counts, atMs }) => ({
    entries: counts.reduce(
      (all, { entryId, stack }) => patchById(all, entryId, { count: { stack, atMs } }),
      entries,
    ),
  }),
};
