import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
import type { FloorEvent } from "#domain/tournament/floor/events.ts";
import { counted } from "#domain/words.ts";
import { few, type Sentences } from "./words.ts";

export const floorSentences: Sentences<FloorEvent> = {
  handForHandStarted: () => "Play is hand-for-hand",
  tableReported: ({ tableId, isDone }, say) =>
    `${say.table(tableId)} ${isDone ? "has finished" : "is still in"} the hand`,
  handPlayed: ({ hand, deductedMs }) => `Hand ${hand} is over: ${formatCountdown(deductedMs)} off the clock`,
  clockHeld: ({ clock }) => `The clock stands at ${formatCountdown(clock.remainingMs)}`,
  handForHandEnded: () => "Hand-for-hand is over, and the clock runs",
  headCountStarted: () => "Asked for a head count",
  headsCounted: ({ tableId, heads, expected }, say) =>
    `Counted ${counted(heads, "player")} at ${say.table(tableId)}${heads === expected ? "" : `, where Felt had ${expected}`}`,
  headCountDropped: () => "Dropped the head count",
  penalized: ({ entryId, kind, amount, hands }, say) =>
    `${say.name(entryId)} ${
      {
        warning: "was warned",
        hands: `sits out ${counted(amount, "hand")}`,
        rounds: `sits out ${counted(amount, "round")}: ${counted(hands ?? 0, "hand")}`,
        minutes: `sits out ${counted(amount, "minute")}`,
        chips: `forfeits ${say.chips(amount)} in chips`,
      }[kind]
    }`,
  penaltyServed: ({ entryId }, say) => `${say.name(entryId)} is back from a penalty`,
  penaltyUndone: ({ entryId }, say) => `Undo: ${say.name(entryId)}'s penalty is withdrawn`,
  attendanceMarked: ({ entryId, isAbsent }, say) =>
    `${say.name(entryId)} ${isAbsent ? "has not come to their stack" : "has come to their stack"}`,
  chipsCounted: ({ counts }, say) =>
    few(counts, ({ entryId, stack }) => `${say.name(entryId)} has ${say.chips(stack)}`),
};
