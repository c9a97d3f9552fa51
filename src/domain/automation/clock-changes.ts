import {
  countdownMs,
  durationMsAt,
  isOnBreak,
  levelAt,
  rowInForce,
  warningPassed,
  type Anchor,
} from "../tournament/clock/arithmetic.ts";
import { readClock } from "../tournament/clock/reading.ts";
import type { TournamentEvent } from "../tournament/evolve.ts";
import type { Tournament } from "../tournament/state.ts";
import type { Occurrence } from "./triggers.ts";

/** What time alone brought about longer ago than this is no news. */
export const LATE_MS = 5000;

/** Not an undo, an edit that renumbers the rows, or lost time that is applied: those only put the clock right. */
const MOVING_ON = new Set<TournamentEvent["type"]>([
  "started",
  "levelChanged",
  "clockMoved",
  "handPlayed",
  "clockHeld",
  "handForHandEnded",
]);

function stretchOf({ clock, settings: { levels } }: Tournament): { row: number | null; isBreak: boolean } {
  if (clock.state === "idle") return { row: null, isBreak: false };
  const isLevel = levelAt(levels, clock.position).levelType === "round";
  return { row: isLevel ? rowInForce(levels, clock.position) : null, isBreak: isOnBreak(clock, levels) };
}

/** A draw has set the clock to the top of a row, and it has not run since. */
function isFreshlyDrawn({ clock, restarts, settings }: Tournament): boolean {
  const isAtTop = clock.remainingMs === durationMsAt(settings.levels, clock.position);
  return isAtTop && restarts.at(-1)?.elapsedMs === clock.elapsedMs;
}

/** Only for these does `clockChanges` read the states around the event. */
export function mayChangeStretch({ type }: TournamentEvent): boolean {
  return type === "resumed" || MOVING_ON.has(type);
}

/** The levels and breaks that one event ends and starts, in that order. */
export function clockChanges(before: Tournament, event: TournamentEvent, after: Tournament): Occurrence[] {
  const isSetGoing = event.type === "resumed" && isFreshlyDrawn(after);
  if (!isSetGoing && !MOVING_ON.has(event.type)) return [];
  const from = isSetGoing || event.type === "started" ? { row: null, isBreak: false } : stretchOf(before);
  const to = stretchOf(after);
  // A flight's clock stops by itself at the top of a row, which starts another day.
  const isHalted = event.type === "levelChanged" && after.clock.state !== "running";
  const found: Occurrence[] = [];
  if (from.isBreak && !to.isBreak) found.push({ trigger: "break.ended" });
  if (from.row !== null && from.row !== to.row) found.push({ trigger: "level.ended", position: from.row });
  if (isHalted) return found;
  if (to.isBreak && !from.isBreak) found.push({ trigger: "break.started" });
  if (to.row !== null && to.row !== from.row) found.push({ trigger: "level.started", position: to.row });
  return found;
}

/** The times that the timer has just passed, since it read `was`. `setSeconds` are those that rules wait for. */
export function timesPassed(
  tournament: Tournament,
  was: Anchor,
  setSeconds: readonly number[],
  nowMs: number,
): Occurrence[] {
  const { levels, clock: settings } = tournament.settings;
  const clock = readClock(tournament, nowMs);
  const leftMs = countdownMs(clock, levels);
  const isSameRow = was.position === clock.position && was.extraBreakMs > 0 === clock.extraBreakMs > 0;
  const wasLeftMs = isSameRow ? countdownMs(was, levels) : leftMs + clock.elapsedMs - was.elapsedMs;

  const passed = (trigger: Occurrence["trigger"], times: readonly number[]): Occurrence[] =>
    [...new Set(times)].flatMap((seconds) => {
      const agoMs = seconds * 1000 - leftMs;
      if (warningPassed(clock, levels, [seconds]) === null || wasLeftMs <= seconds * 1000) return [];
      // After a power cut the clock goes back to its checkpoint, and may pass the same instant again.
      return agoMs > LATE_MS ? [] : { trigger, secondsLeft: seconds, mark: String(clock.elapsedMs - agoMs) };
    });
  return [...passed("timer.warning", settings.warningSeconds), ...passed("timer.N_remaining", setSeconds)];
}
