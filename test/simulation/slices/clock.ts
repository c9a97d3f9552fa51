import assert from "node:assert/strict";
import { PAUSE_REASONS } from "#domain/tournament/clock/state.ts";
import { readClock } from "#domain/tournament/clock/reading.ts";

export function settings(dice) {
  const studPercent = dice.pick([0, 0, 0, 50, 100]);
  const levels = Array.from({ length: dice.between(1, 8) }, (_, index) => [
    {
      smallBlind: 25 * (index + 1),
      bigBlind: 50 * (index + 1),
      durationSeconds: dice.pick([1, 60, 300, 900]),
      ...(dice.chance(studPercent) && { stud: { ante: 25, bringIn: 25, completion: 100 } }),
    },
    ...(dice.chance(25) ? [{ levelType: "break", durationSeconds: dice.pick([30, 300]) }] : []),
  ]);
  return { levels: levels.flat() };
}

export const badSettings = [{ levels: [] }, { levels: [{ bigBlind: 100, durationSeconds: 0 }] }];

/** A move that mostly names the row that the clock was last recorded in, as a screen would. */
const move = (type, fields = (_dice) => ({})) => ({
  weight: 0.35,
  command: ({ dice, tournament }) => ({
    type,
    ...(dice.chance(50) && { fromPosition: tournament.clock.position }),
    ...fields(dice),
  }),
});

export const actions = {
  pause: {
    weight: 1,
    command: ({ dice }) => ({ type: "pause", reason: dice.pick([null, ...PAUSE_REASONS]) }),
  },
  explainPause: {
    weight: ({ tournament }) => (tournament.clock.state === "paused" ? 1 : 0.1),
    command: ({ dice }) => ({ type: "explainPause", reason: dice.pick([null, ...PAUSE_REASONS]) }),
  },
  resume: {
    weight: ({ tournament }) => (tournament.clock.state === "paused" ? 8 : 0.3),
    command: ({ dice }) => ({ type: "resume", applyLostTime: dice.chance(40) }),
  },
  nextLevel: move("nextLevel"),
  previousLevel: move("previousLevel"),
  jumpToLevel: move("jumpToLevel", (dice) => ({ [dice.pick(["level", "position"])]: dice.between(0, 8) })),
  addTime: move("addTime", (dice) => ({ seconds: dice.pick([-1000, -120, -1, 60, 600]) })),
  setTime: move("setTime", (dice) => ({ seconds: dice.between(1, 1200) })),
  startBreak: move("startBreak", (dice) => ({ minutes: dice.between(1, 10) })),
  endBreak: move("endBreak"),
  undoClockMove: {
    weight: ({ tournament }) => (tournament.lastClockMove ? 0.8 : 0.1),
    command: ({ dice, steps }) => ({
      type: "undoClockMove",
      actionId: dice.pick(steps.filter(({ command }) => command.type in moves).slice(-2))?.actionId ?? "none",
    }),
  },
  startShotClock: {
    weight: 0.2,
    command: ({ dice }) => ({ type: "startShotClock", seconds: dice.pick([undefined, 5, 600]) }),
  },
  stopShotClock: {
    weight: ({ tournament }) => (tournament.shotClock ? 2 : 0.1),
    command: () => ({ type: "stopShotClock" }),
  },
};

/** A kitchen timer, which knows nothing of anchors. `spare` is a second one that the latest move did not touch. */
export const books = ({ nowMs }) => ({
  atMs: nowMs,
  isRunning: false,
  position: 0,
  leftMs: 0,
  breakMs: 0,
  elapsedMs: 0,
  spare: null,
  reason: null,
  shotEndsAtMs: 0,
  isHandForHand: false,
  /** What a break cut short of the last hand's time. */
  owedMs: 0,
});

const isRound = (row) => row?.levelType !== "break";

function lengthMs(levels, position) {
  return (levels[position] ?? levels.findLast(isRound)).durationSeconds * 1000;
}

function takeOff(timer, levels, spanMs) {
  for (timer.leftMs -= spanMs; timer.leftMs <= 0; timer.leftMs += lengthMs(levels, timer.position))
    timer.position = Math.min(timer.position + 1, levels.length);
}

function run(timer, levels, spanMs) {
  timer.elapsedMs += spanMs;
  takeOff(timer, levels, Math.max(0, spanMs - timer.breakMs));
  timer.breakMs = Math.max(0, timer.breakMs - spanMs);
  if (timer.spare) run(timer.spare, levels, spanMs);
}

const isBreak = (timer, levels) => timer.breakMs > 0 || !isRound(levels[timer.position]);

/** Runs only until a break begins, or only until one ends, and returns the time left over. */
function runWhile(onBreak, timer, levels, spanMs) {
  let leftMs = spanMs;
  while (leftMs > 0 && isBreak(timer, levels) === onBreak) {
    const stepMs = Math.min(leftMs, timer.breakMs || timer.leftMs);
    run(timer, levels, stepMs);
    leftMs -= stepMs;
  }
  return leftMs;
}

function pass(timer, levels, spanMs) {
  if (timer.isHandForHand) runWhile(true, timer, levels, spanMs);
  else run(timer, levels, spanMs);
}

function hold(timer, levels) {
  if (!timer.isHandForHand || isBreak(timer, levels)) return;
  run(timer, levels, Math.min(timer.owedMs, timer.leftMs - 1));
  Object.assign(timer, { isRunning: false, owedMs: 0 });
}

function followHandForHand({ reach }, timer, { levels, seating }, { type }) {
  if (type === "startHandForHand") timer.isHandForHand = true;
  if (type === "endHandForHand")
    Object.assign(timer, { isHandForHand: false, isRunning: true, owedMs: 0, reason: null });
  if (type !== "nextHand") return;
  Object.assign(timer, { spare: null, reason: null });
  timer.owedMs = runWhile(false, timer, levels, seating.handForHandSeconds * 1000);
  if (timer.owedMs > 0) reach("a hand's time carried over a break");
}

function windTo(timer, levels, position) {
  Object.assign(timer, { position, leftMs: lengthMs(levels, position), breakMs: 0 });
}

const moves = {
  nextLevel: (timer, levels) => windTo(timer, levels, timer.position + 1),
  previousLevel: (timer, levels) =>
    windTo(timer, levels, (levels[timer.position] ? timer.position : levels.findLastIndex(isRound)) - 1),
  jumpToLevel: (timer, levels, { level, position }) =>
    windTo(timer, levels, position ?? levels.indexOf(levels.filter(isRound)[level - 1])),
  addTime(timer, levels, { seconds }) {
    if (timer.breakMs > 0) timer.breakMs = Math.max(0, timer.breakMs + seconds * 1000);
    else takeOff(timer, levels, -seconds * 1000);
  },
  setTime: (timer, _, { seconds }) => (timer[timer.breakMs > 0 ? "breakMs" : "leftMs"] = seconds * 1000),
  startBreak: (timer, _, { minutes }) => (timer.breakMs = minutes * 60_000),
  endBreak(timer, levels) {
    timer.breakMs = 0;
    while (!isRound(levels[timer.position])) windTo(timer, levels, timer.position + 1);
  },
};

function followMove(timer, levels, { command, actionId }) {
  if (command.type === "undoClockMove") {
    const { undoes, ...face } = timer.spare;
    assert.equal(command.actionId, undoes, "an older move was undone");
    Object.assign(timer, face, { spare: null });
  } else if (command.type in moves) {
    const { position, leftMs, breakMs, elapsedMs } = timer;
    assert.equal(command.fromPosition ?? position, position, "a move was made from another row");
    timer.spare = { undoes: actionId, position, leftMs, breakMs, elapsedMs };
    moves[command.type](timer, levels, command);
  }
}

function checkReasonAndShotClock({ command, after, nowMs }, timer, wasRunning) {
  if (["pause", "explainPause", "resume"].includes(command.type)) timer.reason = command.reason ?? null;
  if (command.type === "startShotClock") timer.shotEndsAtMs = nowMs + (command.seconds ?? 30) * 1000;
  const isPowerCut = command.type === "interruptClock" && wasRunning;
  if (command.type === "stopShotClock" || isPowerCut) timer.shotEndsAtMs = 0;
  assert.equal(after.pauseReason, timer.reason);
  assert.equal(Math.max(nowMs, after.shotClock?.endsAtMs ?? 0), Math.max(nowMs, timer.shotEndsAtMs));
}

export function check(night, step, timer) {
  const { reach } = night;
  const { command, before, after, nowMs, wallMs } = step;
  const [old, levels] = [before.settings.levels, after.settings.levels];
  const clock = readClock(after, nowMs);
  if (timer.isRunning) pass(timer, old, nowMs - timer.atMs);
  hold(timer, old);
  const [wasRunning, wasBreak] = [timer.isRunning, isBreak(timer, old)];
  timer.atMs = nowMs;

  if (command.type === "interruptClock" && timer.isRunning) timer.stoppedAtMs = command.stoppedAtMs;
  if (command.applyLostTime) {
    pass(timer, levels, wallMs - timer.stoppedAtMs);
    reach("lost time applied");
  }
  followMove(timer, levels, step);
  followHandForHand(night, timer, after.settings, command);
  if (timer.isHandForHand && !wasBreak && command.type !== "edit" && isBreak(timer, levels))
    Object.assign(timer, { isRunning: true, reason: null });
  if (["start", "resume"].includes(command.type)) timer.isRunning = true;
  if (["pause", "interruptClock"].includes(command.type) || after.stage !== "playing")
    timer.isRunning = false;

  if (before.clock.state === "idle") timer.leftMs = lengthMs(levels, 0);
  else if (levels !== old && command.settings?.levels) {
    // An edit keeps the time left, unless it took out the break under way.
    const [was, is] = [old[timer.position], levels[clock.position]].map((row) => row?.levelType ?? "round");
    assert.ok(was === "break" || is === "round", "an edit sent the players on a break");
    if (was !== is) timer.leftMs = lengthMs(levels, clock.position);
    timer.position = clock.position;
  }
  hold(timer, levels);
  if (after.stage !== "playing") Object.assign(timer, { isHandForHand: false, owedMs: 0 });
  if (timer.position === levels.length) reach("last level repeating");
  assert.deepEqual(
    [clock.state === "running", clock.position, clock.remainingMs, clock.extraBreakMs, clock.elapsedMs],
    [timer.isRunning, timer.position, timer.leftMs, timer.breakMs, timer.elapsedMs],
  );
  checkReasonAndShotClock(step, timer, wasRunning);
}

export const neverRefused = ["interruptClock"];

export const reaches = [
  "levelChanged",
  "clockInterrupted",
  "lost time applied",
  "no_lost_time",
  "a hand's time carried over a break",
  "last level repeating",
  "clock_moved",
  "clockMoveUndone",
  "not_last_clock_move",
  "shotClockStopped",
];

export const routes = {
  pause: "POST /tournaments/{id}/clock/pause",
  explainPause: "PUT /tournaments/{id}/clock/pause-reason",
  resume: "POST /tournaments/{id}/clock/resume",
  nextLevel: "POST /tournaments/{id}/clock/next",
  previousLevel: "POST /tournaments/{id}/clock/previous",
  jumpToLevel: "POST /tournaments/{id}/clock/jump",
  addTime: "POST /tournaments/{id}/clock/add-time",
  setTime: "POST /tournaments/{id}/clock/set-time",
  startBreak: "POST /tournaments/{id}/clock/break",
  endBreak: "POST /tournaments/{id}/clock/break/end",
  undoClockMove: "POST /tournaments/{id}/clock/undo",
  startShotClock: "POST /tournaments/{id}/shot-clock/start",
  stopShotClock: "POST /tournaments/{id}/shot-clock/stop",
};
