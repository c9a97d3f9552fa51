import { formatCountdown } from "./arithmetic.ts";
import type { Arrival, ClockMove } from "./events.ts";
import type { PauseReason } from "./state.ts";

export const pauseReasonLabels: Record<PauseReason, string> = {
  ruling: "Floor ruling",
  seating: "Moving players",
  colorUp: "Colour up",
  chipCount: "Chip count",
  deal: "Deal talks",
  announcement: "Announcement",
  technical: "Technical fault",
};

/** "2 min", "30 s" or "1 min 30 s". */
export function spanInWords(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [minutes > 0 && `${minutes} min`, rest > 0 && `${rest} s`].filter(Boolean).join(" ");
}

/** A move as the activity feed and its toast tell it. */
export function moveInWords(move: ClockMove, { level, isBreak }: Omit<Arrival, "clock">): string {
  const row = isBreak ? "the break" : `level ${level}`;
  switch (move.kind) {
    case "next":
      return `Moved on to ${row}`;
    case "previous":
      return `Went back to ${row}`;
    case "jump":
      return `Jumped to ${row}`;
    case "addTime":
      return move.seconds > 0
        ? `Added ${spanInWords(move.seconds)} to ${row}`
        : `Took ${spanInWords(-move.seconds)} off the clock`;
    case "setTime":
      return `Set ${row} to ${formatCountdown(move.seconds * 1000)}`;
    case "startBreak":
      return `Called a break of ${spanInWords(move.seconds)}`;
    case "endBreak":
      return "Ended the break early";
  }
}
