import { expect, test } from "vitest";
import {
  bust,
  closeEntries,
  edit,
  enter,
  given,
  MINUTE,
  named,
  passed,
  started,
  undo,
} from "#test/support/given.ts";
import { sumOf } from "../../../lists.ts";
import { alternates } from "../../entries/field.ts";
import { msPerSeat } from "../../seating/alternates.ts";
import { formatSummary } from "../summary.ts";
import { tallyOf } from "./bags.ts";

const step = (type, fields = {}) => ({ type, ...fields });
const [stop, close, open, draw] = ["stopDay", "closeDay", "openFlight", "drawDay"].map((type) => step(type));
const bags = (day, stacks) =>
  Object.entries(stacks).map(([entryId, stack]) => step("countBag", { day, entryId, stack }));
const event = (flights = {}, settings = {}) =>
  started({ format: { kind: "multiFlight", flights }, reentry: { max: 1 }, ...settings });
const flightB = (...names) => [named("open", open), names.map((name) => enter(name)), step("start")];
const stacksOf = (night) =>
  Object.fromEntries(
    night.tournament.entries.filter(({ seat }) => seat).map(({ playerId, count }) => [playerId, count.stack]),
  );

// Stacks are 15,000. Ann bags 20,000 on 1A, and 35,000 on 1B.
const dayA = (flights, settings) => [
  event(flights, settings),
  passed(50 * MINUTE),
  named("dan busts", bust("dan", "bob")),
  bust("cat", "ann"),
  stop,
  bags("1A", { ann: 20_000, bob: 40_000 }),
  named("close A", close),
];
const dayB = [
  named("open", open),
  ["ann", "cat", "eve"].map((name) => enter(name, { isOverride: true })),
  step("start"),
  passed(30 * MINUTE),
  bust("cat", "ann"),
  stop,
  bags("1B", { ann: 35_000, eve: 10_000 }),
  named("close B", close),
];

test.each([
  ["best", 35_000, 20_000],
  ["first", 20_000, 35_000],
  ["sum", 55_000, 0],
])(
  "with the %s stack forward, a player who bags twice starts Day 2 with %i",
  (stackForward, ann, chipsForfeited) => {
    const bagged = given(dayA({ stackForward }), dayB);
    expect(bagged.read(formatSummary).days).toMatchObject({
      through: 3,
      chipsForward: ann + 50_000,
      chipsForfeited,
    });
    expect(stacksOf(bagged.when(draw).leaves({ chipsInPlay: ann + 50_000 }))).toEqual({
      ann,
      bob: 40_000,
      eve: 10_000,
    });
  },
);

test("Day 2 goes on from the earliest point at which a flight stopped", () => {
  const drawn = given(dayA(), dayB, draw);
  const paused = drawn.when(step("resume"), passed(1000), step("pause"));
  expect([drawn, paused].map((night) => night.read(formatSummary).isAwaitingStart)).toEqual([true, false]);
  expect(drawn.clock).toMatchObject({
    state: "paused",
    position: 1,
    remainingMs: 10 * MINUTE,
  });
});

test("the flights share one pool and one guarantee, and nothing is owed until the last has closed", () => {
  const first = given(dayA({}, { pool: { guarantee: 20_000 } })).leaves({ funding: [] });
  first.when(step("publishPayouts")).isRefused("flights_left");
  const done = first.when(dayB, draw, bust("eve"), bust("bob"));
  done.leaves({ stage: "completed", outcome: { prizePool: 20_000 }, balances: { house: -6000 } });
  expect(done.results).toEqual({ ann: [1, 13_000], bob: [2, 7000], eve: [3, 0], cat: [4, 0], dan: [5, 0] });
});

test("a player who is through and busts in a later flight is still through, and is placed by Day 2", () => {
  const night = given(dayA(), flightB("ann", "eve", "fay"), bust("ann"));
  expect(night.results.ann).toEqual([null, 0]);
  const dayTwo = night.when(
    stop,
    bags("1B", { eve: 20_000, fay: 25_000 }),
    close,
    draw,
    named("slip", bust("ann#1")),
  );
  expect(dayTwo.results.ann).toEqual([4, 0]);
  expect(dayTwo.when(undo("slip")).results.ann).toEqual([null, 0]);
});

test("a player who is disqualified in a later flight loses their earlier bag", () => {
  const removed = step("removePlayer", { entryId: "ann", removal: "disqualified", stack: 15_000 });
  const closed = given(
    dayA(),
    flightB("ann", "eve", "fay"),
    removed,
    stop,
    bags("1B", { eve: 20_000, fay: 10_000 }),
    named("close B", close),
  );
  const drawn = closed.when(draw, bags("1A", { "ann#1": 100 })).leaves({ chipsInPlay: 70_000 });
  expect([Object.keys(stacksOf(drawn)), drawn.results.ann[0]]).toEqual([["bob", "eve", "fay"], 5]);
  expect(closed.when(undo("close B")).entry("ann#1").status).toBe("unseated");
});

test("the bounty on a bag that is lost by disqualification is nobody's, until the winner's", () => {
  const closed = given(
    dayA({}, { bounty: { kind: "fixed" }, buyIn: { amount: 5000, bounty: 1000 } }),
    flightB("ann", "eve"),
    step("removePlayer", { entryId: "ann", removal: "disqualified", stack: 15_000 }),
    stop,
    bags("1B", { eve: 15_000 }),
    named("close B", close),
  );
  expect([closed.entry("ann#1").bounty, closed.when(undo("close B")).entry("ann#1").bounty]).toEqual([
    0, 1000,
  ]);
  const { entries } = closed.when(draw, bust("eve", "bob")).tournament;
  expect([sumOf(entries, ({ bounty }) => bounty), sumOf(entries, ({ bountyWon }) => bountyWon)]).toEqual([
    0, 6000,
  ]);
});

test("those out in different flights are placed by how much of their flight they outlasted", () => {
  const crowd = ["e", "f", "g", "h", "i", "j", "k", "l"];
  const { results } = given(
    dayA(),
    flightB(...crowd),
    ["e", "f", "g"].map((name) => bust(name)),
  );
  expect(["cat", "g", "f", "dan", "e"].map((name) => results[name][0])).toEqual([8, 9, 10, 11, 12]);
});

test("limits on players and re-entries count one flight at a time", () => {
  const night = given(
    dayA({}, { maxPlayers: 4 }),
    flightB("dan", "eve", "fay", "gus"),
    bust("dan"),
    enter("dan"),
    bust("dan"),
  );
  night.when(enter("dan")).isRefused("reentry_limit_reached");
  night.when(enter("hal")).isRefused("tournament_full");
  given(dayA({ stackForward: "first" }), open)
    .when(enter("ann"))
    .isRefused("already_through", { canOverride: true });
});

test("a flight stops by itself as its level ends, and plays on if the director says so", () => {
  const stopped = given(event({ stopLevel: 2 }), passed(40 * MINUTE), step("settle"));
  expect(stopped.read(formatSummary).days.items[0]).toMatchObject({ state: "bagging", stopLevel: 2 });
  stopped.when(step("resume")).isRefused("day_stopped");
  const playing = stopped.when(
    undo(stopped.tournament.days[0].stop.actionId),
    step("resume"),
    passed(MINUTE),
    step("settle"),
  );
  expect([playing.clock.state, playing.read(formatSummary).nextStep]).toEqual(["running", "stopDay"]);
});

test("it stops where its level ended, however late that is noticed", () => {
  const stopped = given(event({ stopLevel: 1 }), passed(70 * MINUTE), step("settle"));
  expect(stopped.tournament.days[0].stop.clock).toMatchObject({ position: 1, remainingMs: 20 * MINUTE });
});

test("a stop that is undone comes again if the clock is at or goes back to its level", () => {
  const playOn = ({ tournament }) => undo(tournament.days[0].stop.actionId);
  for (const slip of [
    [stop, playOn],
    [step("nextLevel"), playOn, step("previousLevel")],
  ]) {
    const night = given(event({ stopLevel: 1 }), slip, step("resume"), passed(21 * MINUTE), step("settle"));
    expect(night.read(formatSummary).nextStep).toBe("bag");
  }
});

test("an add-on that is due as the flight stops is still sold, and goes into the bag", () => {
  const addOn = { max: 1, amount: 1000, chips: 5000, afterLevel: 5 };
  const stopped = given(event({ stopLevel: 5 }, { addOn }), passed(100 * MINUTE), step("settle"));
  stopped.when(step("addOn", { entryId: "ann" })).leaves({ chipsInPlay: 65_000 });
});

test("it is due to stop at its percentage, rounded up, once entries have closed", () => {
  const night = given(event({ stopPercent: 30 }), bust("dan"), bust("cat"));
  expect(night.read(formatSummary)).toMatchObject({ nextStep: null, days: { stopsAtPlayers: 2 } });
  expect(night.when(closeEntries).read(formatSummary).nextStep).toBe("stopDay");
});

test("bags are checked against the chips in play, and those that stand out are flagged", () => {
  const bagging = given(started({ format: { kind: "multiFlight" } }, { players: 8 }), stop);
  bagging.when(close).isRefused("bags_missing");
  const usual = { p4: 15_000, p5: 15_000, p6: 15_000, p7: 15_000, p8: 15_000 };
  const counted = bagging.when(bags("1a", { p1: 100_000, p2: 1500, p3: 15_010, ...usual }));
  expect(counted.read((tournament) => tallyOf(tournament).bags.map(({ flag }) => flag)).slice(0, 4)).toEqual([
    "large",
    "small",
    "uneven",
    null,
  ]);
  counted.when(close).isRefused("bags_mismatch");
  expect(counted.when(step("closeDay", { acceptsGap: true })).read(formatSummary).days.chipsForward).toBe(
    191_510,
  );
});

test("a bag corrected after the draw changes the stack and the chips in play, and which bag is the best", () => {
  const drawn = given(dayA(), dayB, named("draw", draw));
  const mended = drawn.when(bags("1B", { "ann#2": 3500 })).leaves({ chipsInPlay: 70_000 });
  expect(stacksOf(mended).ann).toBe(20_000);
  mended.when(undo("draw")).leaves({ chipsInPlay: 0 });
});

test("a bag that is given up is paid from the pool, and its bounty joins the one that plays on", () => {
  const night = given(
    dayA({ forfeitedBagPrize: 3000 }, { buyIn: { bounty: 500 }, bounty: { kind: "fixed" } }),
    dayB,
  );
  expect(night.entry("ann#1")).toMatchObject({ bounty: 1000, tab: 3500 });
  night.when(draw, bust("eve"), bust("bob")).leaves({ outcome: { prizePool: 7500 } });
  expect(night.when(undo("close B")).entry("ann#1")).toMatchObject({ bounty: 500, tab: 500 });
});

test("a flight is not closed while its forfeited bags would take over half the pool", () => {
  const bagged = given(dayA({ forfeitedBagPrize: 7001 }), dayB.slice(0, -1));
  bagged.when(close).isRefused("forfeits_too_large");
  expect(
    bagged.when(edit({ format: { flights: { forfeitedBagPrize: 7000 } } }), close).entry("ann#1").tab,
  ).toBe(7000);
});

test("Day 2 can be bagged in its turn", () => {
  const third = given(
    dayA(),
    dayB,
    draw,
    bust("eve"),
    stop,
    bags("2", { "ann#1": 80_000, bob: 5000 }),
    close,
    draw,
  );
  expect(stacksOf(third)).toEqual({ ann: 80_000, bob: 5000 });
  third.when(bags("1A", { bob: 100 })).isRefused("bag_played");
});

test.each([
  ["day_not_closed", [event()], draw],
  ["day_not_closed", [dayA(), flightB("eve", "fay")], draw],
  ["flights_left", [dayA()], draw],
  ["no_flights_left", [dayA(), dayB], open],
  ["day_not_stopped", [event()], bags("1A", { ann: 100 })],
  [
    "bag_counted",
    [event(), stop, bags("1A", { ann: 100 })],
    step("countBag", { day: "1A", entryId: "ann", stack: 200, before: null }),
  ],
  ["day_closed", [dayA()], enter("eve", { isOverride: true })],
  ["day_closed", [dayA()], step("resume")],
  ["flights_over", [dayA(), dayB, draw], enter("fay", { isOverride: true })],
  ["undo_blocked", [dayA()], undo("dan busts")],
  ["undo_blocked", [dayA(), flightB("eve", "fay")], undo("open")],
  ["invalid_request", [dayA(), open], edit({ format: { flights: { count: 1 } } })],
  ["no_days", [started()], stop],
])("a step that does not fit is refused with %s", (code, before, refused) => {
  given(before).when(refused).isRefused(code);
});

test("mystery envelopes wait for the last flight, hold every flight's bounties, and are drawn on Day 2", () => {
  const mystery = {
    buyIn: { amount: 5000, bounty: 2500 },
    bounty: { kind: "mystery", envelopesFrom: "entriesClose" },
  };
  const drawn = given(dayA({}, mystery)).leaves({ drum: null }).when(dayB, draw);
  const { sealed } = drawn.tournament.drum;
  expect([sealed.length, sumOf(sealed, (amount) => amount)]).toEqual([3, 7 * 2500]);
  const knocked = drawn.when(bust("eve", "bob"), step("openEnvelope", { entryId: "eve" }));
  expect(knocked.tournament.drum.sealed).toHaveLength(2);
  expect(sealed).toContain(knocked.bounties.bob[1]);
  const over = knocked.when(bust("bob", "ann#1")).leaves({ stage: "completed" });
  expect(sumOf(over.tournament.entries, ({ bountyWon }) => bountyWon)).toBe(7 * 2500);
});

test("each flight numbers its alternates from 1, and reckons their wait by its own busts", () => {
  const settings = { format: { kind: "multiFlight" }, seating: { opensTables: false } };
  const queued = ({ tournament }) => alternates(tournament).map(({ ticket }) => ticket.number);
  const night = given(started(settings, { tables: [4] }), enter("eve"));
  expect(queued(night)).toEqual([1]);
  const played = night.when(bust("ann"), step("seatAlternate"), bust("bob"), bust("cat")).isAccepted();
  expect(msPerSeat(played.tournament, 60 * MINUTE)).toBe(20 * MINUTE);
  const late = ["fay", "gus", "hal", "ivy", "joe", "kim"].map((name) => enter(name));
  const next = played.when(stop, bags("1A", { dan: 40_000, eve: 35_000 }), close, open, late).isAccepted();
  expect(queued(next)).toEqual([1, 2]);
  expect(msPerSeat(next.tournament, 60 * MINUTE)).toBe(null);
});
