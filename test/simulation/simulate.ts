import assert from "node:assert/strict";
import { standardSettings } from "#domain/structures/builtin.ts";
import { decide } from "#domain/tournament/decide.ts";
import { replay } from "#domain/tournament/evolve.ts";
import { brokenInvariants } from "#domain/tournament/invariants.ts";
import { createTournament } from "#domain/tournament/lifecycle/create.ts";
import { isOver } from "#domain/tournament/lifecycle/stage.ts";
import {
  randomCommand,
  randomSettings,
  randomSpanMs,
  randomTables,
  windDownCommand,
  withSeed,
} from "./choices.ts";
import { diceFrom } from "./dice.ts";
import { newNight, sum } from "./night.ts";
import { stateOfPlay } from "./play.ts";
import { newRecords, note } from "./records.ts";
import { slices } from "./slices.ts";
import { shareRoom } from "./slices/room.ts";

const MAX_WIND_DOWN_STEPS = 2000;

/** A command that wrote to the state it was given, refused or not, would throw. */
function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const each of Object.values(value)) frozen(each);
  return Object.freeze(value);
}

function checkTotals(night) {
  const { balances, chipsInPlay, entries } = night.tournament;
  const expected = {};
  for (const [account, amount] of slices.flatMap((slice) => slice.totals?.(night) ?? []))
    expected[account] = (expected[account] ?? 0) + amount;
  const actual = { ...balances, chips: chipsInPlay };
  for (const { id, tab } of entries) actual[`entry:${id}`] = tab;
  for (const account of Object.keys({ ...expected, ...actual })) {
    const [is, should] = [actual[account] ?? 0, expected[account] ?? 0];
    if (is !== should) assert.fail(`${account} holds ${is}, and should hold ${should}`);
  }
  assert.equal(sum(Object.values(actual)) - chipsInPlay, 0, "money was made or lost");
}

/**
 * Plays one tournament to its end, and calls `reach` with the name of everything that it meets. A `script` of
 * `{ file, players, tables, settings, play }` takes the place of chance; every check still runs. A `format`
 * is a list of slices from formats/: they add to the usual commands, and keep the books in place of the usual slices.
 */
export function simulate(seed, reach, script, format) {
  const checks = format ?? slices;
  const dice = diceFrom(seed);
  const length = script?.players ?? dice.pick([3, 6, 12, 25, 60]);
  const players = Array.from({ length }, (_, index) => `p${index + 1}`);
  const night = newNight(dice, players, reach);
  night.records = newRecords();
  let [count, wallMs, doing] = [0, Date.parse("2026-03-03T19:00:00Z"), "creating"];
  const newId = () => `id-${++count}`;
  const context = () => ({
    actionId: newId(),
    nowMs: night.nowMs,
    wallMs,
    newId,
    random: dice.random,
    room: () => night.room,
  });
  /** Decides a command on the side, and keeps nothing. */
  night.trial = (tournament, command) => decide(tournament, command, context());

  const journal = [];
  const store = (events) => journal.push(...JSON.parse(JSON.stringify(events)));
  let books;

  function send(command) {
    doing = command;
    shareRoom(night);
    const [before, world] = [night.tournament, context()];
    const { refusal, events, tournament } = decide(before, command, world);
    const step = { ...world, command, before, refusal, events, after: frozen(tournament) };
    reach(`${command.type} ${refusal ? "refused" : "accepted"}`);
    if (refusal) {
      reach(refusal.code);
      assert.equal(
        refusal.message.includes("{player}") && !refusal.facts.playerId,
        false,
        "a name is missing",
      );
      for (const slice of checks) slice.checkRefusal?.(night, step);
      return;
    }
    for (const { type } of events) reach(type);
    store(events);
    night.record(step);
    note(night.records, step);
    night.play = stateOfPlay(night);
    assert.deepEqual(brokenInvariants(tournament), []);
    checks.forEach((slice, index) => slice.check?.(night, step, books[index]));
    if (!format) checkTotals(night);
  }

  function restart() {
    doing = "restarting";
    const replayed = frozen(replay(journal));
    assert.deepEqual(replayed, night.tournament);
    night.tournament = replayed;
  }

  function pass(ms) {
    night.nowMs += ms;
    wallMs += ms;
  }

  function powerCut() {
    restart();
    send({ type: "interruptClock", cause: dice.pick(["restart", "sleep"]), stoppedAtMs: wallMs });
    pass(randomSpanMs(dice));
  }

  function play(moves) {
    for (let left = moves; left > 0; left--) {
      if (dice.chance(30)) pass(randomSpanMs(dice));
      if (dice.chance(1)) dice.pick([restart, powerCut])();
      send(randomCommand(night, format));
      // A finished tournament gets a few more commands, which may yet undo the finish.
      if (isOver(night.tournament)) left = Math.min(left, 12);
    }
    for (let left = MAX_WIND_DOWN_STEPS; !isOver(night.tournament); left--) {
      assert.ok(left > 0, "the tournament cannot be finished");
      send(windDownCommand(night, format));
    }
  }

  try {
    const venue = {
      name: "Night",
      templateId: null,
      currency: { code: "EUR", exponent: 2 },
      timeZone: "UTC",
    };
    const tables = script?.tables ?? randomTables(dice);
    if (!script && dice.chance(50)) {
      const plans = [...tables, ...randomTables(dice)];
      night.room = plans.map(({ seats }, at) => ({
        id: `room-${at}`,
        name: `Table ${at + 1}`,
        seats,
        heldBy: null,
      }));
    }
    const create = {
      ...venue,
      base: standardSettings,
      settings: script?.settings ?? randomSettings(dice, format),
      tables: tables.map((plan, at) => ({ ...plan, roomTableId: night.room[at]?.id })),
    };
    store([createTournament(create, context())]);
    night.tournament = frozen(replay(journal));
    books = checks.map((slice) => slice.books?.(night));
    if (script) script.play(night, { send, pass, restart });
    else [50 + players.length * 7, 12].forEach(play);
    restart();
  } catch (error) {
    throw withSeed(
      error,
      seed,
      script?.file ?? (format ? "formats.test.ts" : "engine.test.ts"),
      `after ${night.steps.length} commands, at ${JSON.stringify(doing)}`,
    );
  }
}
