import { expect, test } from "vitest";
import { COMMAND_TYPES } from "#domain/tournament/decide.ts";
import { UPGRADES } from "#leaf/platform/journal/upgrade.ts";
import { builtins, createTournament, Refusal, restoreTournament } from "./index.ts";

const MINUTE = 60_000;
const levels = [
  { smallBlind: 25, bigBlind: 50, durationSeconds: 600 },
  { smallBlind: 50, bigBlind: 100, ante: 10, durationSeconds: 600 },
  { levelType: "break", durationSeconds: 900 },
  { smallBlind: 100, bigBlind: 200, durationSeconds: 600 },
];

function withPlayers(count, settings = {}, options = {}) {
  let night = createTournament({ seed: 1, settings, ...options });
  for (let number = 1; number <= count; number++) night = night.enter(`p${number}`);
  return night;
}

function refusalOf(step) {
  try {
    step();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error("Expected a refusal");
}

const sizes = (night) => night.state.tables.map(({ players }) => players.length);

test("a tournament takes its name, price, fee, chips, field and shares from its options", () => {
  const buyIn = { amount: 11_000, chips: 5000, rake: [{ category: "house", amount: 1000 }] };
  const settings = { buyIn, minPlayers: 3, maxPlayers: 4, payouts: { basisPoints: [5000, 3000, 2000] } };
  const two = withPlayers(2, settings, { id: "t1", name: "Friday" });
  expect(two.state).toMatchObject({ id: "t1", name: "Friday", phase: "registration", settings });
  expect(refusalOf(two.start).code).toBe("too_few_players");

  const four = two.enter("p3", "Cy").enter("p4");
  expect(four.state).toMatchObject({ entries: 4, remaining: 4, prizePool: 40_000, chipsInPlay: 20_000 });
  expect(four.state.payouts.map(({ amount }) => amount)).toEqual([20_000, 12_000, 8000]);
  expect(four.state.players.map(({ name }) => name)).toEqual(["p1", "p2", "Cy", "p4"]);
  expect(refusalOf(() => four.enter("p5"))).toMatchObject({ code: "tournament_full", canOverride: true });
  expect(refusalOf(() => four.enter("p3"))).toMatchObject({
    message: "Cy is already in this tournament.",
    blockedBy: four.state.sales[2].actionId,
  });
});

test("time and the next level take it through all six phases", () => {
  const lateRegistration = { untilMinutes: 15, untilLevel: null };
  let night = withPlayers(3, { levels, lateRegistration });
  for (const [step, state] of [
    [(n) => n.pass(60 * MINUTE), { phase: "registration", clock: { state: "idle", remainingMs: 600_000 } }],
    [(n) => n.start().pass(1500), { phase: "late-registration", clock: { level: 1, remainingMs: 598_500 } }],
    [
      (n) => n.pass(14 * MINUTE),
      { registration: { isOpen: true }, blinds: levels[1], nextBlinds: levels[3] },
    ],
    [(n) => n.pass(MINUTE), { phase: "running", registration: { isOpen: false }, breakRemainingMs: null }],
    [(n) => n.nextLevel().pass(MINUTE), { phase: "break", breakRemainingMs: 14 * MINUTE, blinds: levels[3] }],
    [(n) => n.pass(14 * MINUTE), { phase: "running", clock: { level: 3, position: 3 }, nextBlinds: null }],
    [(n) => n.bust("p2"), { phase: "final-table", remaining: 2 }],
    [(n) => n.bust("p1", "p3").pass(MINUTE), { phase: "completed" }],
  ]) {
    night = step(night);
    expect(night.state, String(step)).toMatchObject(state);
  }
  expect(night.state.players).toMatchObject([
    { playerId: "p3", place: 1, prize: 6000, knockouts: 1 },
    { playerId: "p1", place: 2 },
    { playerId: "p2", place: 3 },
  ]);
});

test("fractions of a millisecond add up", () => {
  let night = withPlayers(2).start();
  for (let frame = 0; frame < 64; frame++) night = night.pass(15.625);
  expect(night.state.clock.elapsedMs).toBe(1000);
});

test("a bust pays its bounty, shared where two did it", () => {
  const night = withPlayers(4, { buyIn: { bounty: 500 } })
    .start()
    .bust("p1", "p2")
    .bust("p2", "p3", "p4");
  expect(["p2", "p3", "p4"].map((id) => night.player(id).bountyWon)).toEqual([500, 250, 250]);
  expect(night.state.prizePool).toBe(6000);
});

test("rebuys and add-ons are sold while they are open, and up to their limits", () => {
  const rebuy = { max: 1, amount: 1000, chips: 5000, maxStack: 2000, untilLevel: 1 };
  const addOn = { max: 1, amount: 500, chips: 7000, afterLevel: 2 };
  let night = withPlayers(3, { levels, rebuy, addOn }).start();
  expect(night.state).toMatchObject({ rebuys: { isOpen: true }, addOns: { isOpen: false } });
  expect(refusalOf(() => night.rebuy("p1", 2001)).code).toMatch(/stack/);
  night = night.rebuy("p1", 2000).bust("p2").rebuy("p2");
  expect(refusalOf(() => night.rebuy("p1", 0)).code).toBe("rebuy_limit_reached");

  night = night.pass(20 * MINUTE).addOn("p1");
  expect(night.state).toMatchObject({ rebuys: { isOpen: false }, addOns: { isOpen: true } });
  expect(night.state).toMatchObject({ prizePool: 8500, chipsInPlay: 62_000, remaining: 3 });
  expect(night.player("p1")).toMatchObject({ rebuys: 1, addOns: 1 });
  expect(refusalOf(() => night.pass(15 * MINUTE).addOn("p2")).code).toMatch(/closed/);
});

test.each([1, 2, 3])("balancing keeps tables level and few, down to the final table (seed %i)", (seed) => {
  const settings = { seating: { seatsPerTable: 5 }, lateRegistration: { untilLevel: 0 } };
  let night = withPlayers(23, settings, { seed }).start().balance();
  const advised = new Set();
  while (night.state.remaining > 1) {
    expect(sizes(night)).toHaveLength(Math.ceil(night.state.remaining / 5));
    expect(Math.max(...sizes(night)) - Math.min(...sizes(night))).toBeLessThanOrEqual(1);
    night = night.bust(night.state.tables[0].players[0].playerId);
    const { isRedrawDue, tableToBreak, moves } = night.state.advice;
    advised.add(isRedrawDue ? "redraw" : tableToBreak ? "break" : moves.length > 0 ? "move" : "none");
    night = night.balance();
  }
  expect([night.state.phase, advised.size]).toEqual(["completed", 4]);
});

test("a seed repeats every draw and id, however time is cut up and across a save; with none they differ", () => {
  const finish = (night) => night.enter("late").run({ type: "redraw" }).state;
  const opened = (seed) => withPlayers(20, {}, { seed }).start();
  const whole = finish(opened(5).pass(50 * MINUTE));
  expect(
    finish(
      restoreTournament(
        opened(5)
          .pass(21 * MINUTE)
          .save(),
      )
        .pass(MINUTE)
        .pass(28 * MINUTE),
    ),
  ).toEqual(whole);
  for (const [a, b] of [
    [5, 6],
    [undefined, undefined],
  ]) {
    expect(opened(a).state.tables).not.toEqual(opened(b).state.tables);
    expect(opened(a).state.id).not.toBe(opened(b).state.id);
  }
});

test("nothing that a program does to what it gave or got changes a tournament", () => {
  const settings = { levels: structuredClone(levels) };
  const night = withPlayers(2, settings);
  const saved = night.save();
  settings.levels[0].bigBlind = 1;
  night.state.settings.levels.length = 0;
  night.state.players[0].seat.number = 99;
  builtins.blindStructures[0].levels.length = 0;
  night.start().bust("p1");
  expect(night.pass(0).state).toEqual(restoreTournament(saved).state);
  expect(createTournament().state.settings.levels).not.toEqual([]);
});

test("other commands go through run: a tie, its undo, a refund and a deal", () => {
  let night = withPlayers(5, { payouts: { basisPoints: [6000, 4000] } });
  night = night
    .run({ type: "refund", saleId: night.state.sales[4].id })
    .start()
    .run({ type: "closeRegistration" });
  const entries = (...ids) => ids.map((id) => ({ entryId: night.player(id).entryId }));
  const tied = night.run({ type: "bust", busts: entries("p3", "p4") });
  expect([tied.player("p3").place, tied.player("p4").place]).toEqual([3, 3]);
  expect(tied.pass(MINUTE).run({ type: "undo", actionId: tied.actionId }).state.remaining).toBe(4);

  const shares = entries("p1", "p2").map((entry) => ({ ...entry, stack: 30_000, amount: 4000 }));
  const dealt = tied.run({ type: "strikeDeal", method: "even", shares, endsPlay: true });
  expect(dealt.state.phase).toBe("completed");
  expect(dealt.state.players.map(({ prize }) => prize)).toEqual([4000, 4000, 0, 0]);
});

test("every built-in template and structure can be had by name, and prizes round to the currency's unit", () => {
  for (const { name, settings } of builtins.templates) {
    const { state } = createTournament({ template: name.toUpperCase() });
    expect(state).toMatchObject({ name, settings: { levels: settings.levels, buyIn: settings.buyIn } });
  }
  for (const { name, levels } of builtins.blindStructures)
    expect(createTournament({ blindStructure: name }).state.settings.levels).toEqual(levels);
  const unitOf = (currency) => createTournament({ currency }).state.settings.payouts.roundingUnit;
  expect([undefined, "JPY", "KWD"].map(unitOf)).toEqual([100, 1, 1000]);
});

test("bad input is refused at its field", () => {
  const night = withPlayers(3).start();
  for (const [step, path] of [
    [() => createTournament({ template: "Nothing" }), "template"],
    [() => createTournament({ buyIn: 100 }), ""],
    [() => createTournament({ seed: 0.5 }), "seed"],
    [() => createTournament({ currency: "euro" }), "currency"],
    [() => createTournament({ tables: [{ seats: 11 }] }), "tables.0.seats"],
    [() => createTournament({ settings: { buyIn: { amount: 20.5 } } }), "settings.buyIn.amount"],
    [() => night.enter(7), "playerId"],
    [() => night.enter("p9", " "), "name"],
    [() => night.pass(-1), "ms"],
    [() => night.pass(NaN), "ms"],
    [() => night.run(), ""],
    [() => night.run({ type: "constructor" }), "type"],
    [() => night.run({ type: "interruptClock" }), "type"],
    [() => night.run({ type: "addTime", seconds: "60" }), "seconds"],
    [() => night.run({ type: "pause", why: "ruling" }), ""],
  ]) {
    expect(refusalOf(step), String(step)).toMatchObject({ code: "invalid_request", errors: [{ path }] });
  }
  for (const step of [
    () => night.bust("nobody"),
    () => night.bust("p1", "nobody"),
    () => night.player("nobody"),
  ])
    expect(refusalOf(step).code).toBe("player_not_found");
});

test("any command without its fields is either done or refused", () => {
  const night = withPlayers(12).start();
  for (const type of COMMAND_TYPES) {
    try {
      expect(JSON.stringify(night.run({ type }).state.clock), type).not.toContain("null");
    } catch (error) {
      expect(error, type).toBeInstanceOf(Refusal);
    }
  }
});

test("a save keeps names and history, and what is not one is refused", () => {
  const night = withPlayers(2).enter("__proto__", "Åse").start().bust("__proto__");
  const saved = night.save();
  const restored = restoreTournament(`\uFEFF${saved}\r\n`);
  expect([restored.state, restored.actionId, restored.save()]).toEqual([night.state, night.actionId, saved]);
  const changed = (fields) => JSON.stringify({ ...JSON.parse(saved), ...fields });
  for (const text of [undefined, "", "[]", saved.slice(0, -9), changed({ events: [] })])
    expect(refusalOf(() => restoreTournament(text)).code).toBe("not_a_save");
  expect(refusalOf(() => restoreTournament(changed({ feltEngine: 2 }))).code).toBe("newer_save");
});

test("no tournament event has changed shape, or saves.ts would have to upgrade it too", () => {
  expect(Object.keys(UPGRADES).filter((key) => key.startsWith("tournament."))).toEqual([]);
});
