import { joined } from "#client/messages/joined.ts";
import { startsInMs } from "#client/moment.ts";
import { interludeOf } from "#client/progress/interlude.ts";
import { toGoLine } from "#client/progress/news.ts";
import { stageName } from "#client/progress/stage.ts";
import { stakesOf } from "#client/stakes.ts";
import { formatCountdown, levelAt } from "#domain/tournament/clock/arithmetic.ts";
import type { Tone } from "#web/ui/types.ts";
import type { Scene } from "../parts/scene.ts";

/** What the clock's card says, from top to bottom. */
export interface Face {
  tone: Tone;
  heading: string;
  aside: string;
  /** Null when there is nothing to count down to. */
  timer: string | null;
  /** In the timer's place. */
  headline?: string;
  progress: number | null;
  label: string;
  main: string;
  detail: string;
  next: { label: string; main: string; detail: string } | null;
}

/** A start further off than this is told by its date. */
const LONGEST_COUNTDOWN_MS = 24 * 3_600_000;

function firstLevel({ moment, formats, messages }: Scene): Face["next"] {
  return { ...stakesOf(moment.level, formats.number, messages), label: messages.level(moment.levelNumber) };
}

function beforeStart(scene: Scene): Face {
  const { tournament, schedule, moment, wallMs, formats, messages } = scene;
  const leftMs = startsInMs(tournament, wallMs) ?? 0;
  const startMs = tournament.startsAt ? Date.parse(tournament.startsAt) : 0;
  const isNear = leftMs < LONGEST_COUNTDOWN_MS;
  const start = isNear
    ? messages.startsAt(formats.time(startMs))
    : messages.startsOn(formats.date(startMs), formats.time(startMs));
  const { amount, chips } = tournament.buyIn;
  return {
    tone: "info",
    heading: leftMs > 0 ? start : messages.startingSoon,
    aside: joined(stageName(scene), moment.areEntriesOpen && messages.registrationOpen),
    timer: leftMs > 0 && isNear ? formatCountdown(leftMs) : null,
    progress: null,
    label: messages.buyIn,
    main: amount > 0 ? formats.money(amount) : messages.freeroll,
    detail: joined(messages.chips(formats.number(chips)), moment.level.gameType || schedule.gameType),
    next: firstLevel(scene),
  };
}

function stateOf(scene: Scene): Pick<Face, "tone" | "heading" | "aside"> {
  const { tournament, schedule, moment, wallMs, formats, messages } = scene;
  const { pauseReason, handForHand } = tournament;
  const row = moment.isOnBreak ? messages.break : messages.level(moment.levelNumber);
  const warning = moment.warningSeconds === null ? "" : messages.warning(moment.warningSeconds);
  if (tournament.format.isAwaitingStart)
    return { tone: "info", heading: messages.format.takeYourSeats, aside: joined(stageName(scene), row) };
  // Hand-for-hand stops the clock, but the cards are in the air.
  if (handForHand && !moment.isOnBreak)
    return {
      tone: "warning",
      heading: messages.handForHand,
      aside: joined(row, toGoLine(scene)),
    };
  if (moment.clock.state === "paused")
    return {
      tone: "danger",
      heading: messages.paused,
      aside: joined(row, pauseReason && messages.pauseReasons[pauseReason]),
    };
  if (moment.isOnBreak)
    return {
      tone: "break",
      heading: row,
      aside: joined(messages.backAt(formats.time(wallMs + moment.countdownMs)), warning),
    };
  return {
    tone: warning ? "warning" : "success",
    heading: row,
    aside: warning || moment.level.gameType || schedule.gameType,
  };
}

export function faceOf(scene: Scene): Face {
  const { tournament, schedule, moment, formats, messages } = scene;
  const isBefore = tournament.phase === "registration";
  const interlude = interludeOf(scene);
  if (interlude)
    return { ...interlude, tone: "info", aside: "", timer: null, next: isBefore ? firstLevel(scene) : null };
  if (isBefore && !tournament.format.isAwaitingStart) return beforeStart(scene);
  const { level, levelNumber, nextLevel, isOnBreak, clock } = moment;
  const stakes = stakesOf(level, formats.number, messages);
  const next = !isOnBreak && nextLevel && stakesOf(nextLevel, formats.number, messages);
  // An unscheduled break has cut into a level, which goes on afterwards.
  const isHeld = clock.extraBreakMs > 0 && levelAt(schedule.levels, clock.position).levelType === "round";
  const returnsTo = isHeld
    ? messages.resumesWith(levelNumber, formatCountdown(clock.remainingMs))
    : joined(messages.next, messages.level(levelNumber), level.gameType);
  const nextGame = nextLevel?.gameType !== level.gameType && (nextLevel?.gameType || schedule.gameType);
  return {
    ...stateOf(scene),
    ...stakes,
    timer: formatCountdown(moment.countdownMs),
    progress: moment.progress,
    label: joined(isOnBreak && returnsTo, stakes.label),
    next: next ? { label: messages.next, main: next.main, detail: joined(nextGame, next.detail) } : null,
  };
}
