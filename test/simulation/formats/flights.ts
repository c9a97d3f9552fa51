import assert from "node:assert/strict";
import { isDecided } from "#domain/tournament/entries/registration.ts";
import { sum } from "../night.ts";
import { randomBusts } from "../slices/entries.ts";
import { playersIn, playersOf, summaryOf } from "./common.ts";

export const settings = (dice) => ({
  format: {
    kind: "multiFlight",
    flights: {
      count: dice.pick([1, 2, 2, 3]),
      stopLevel: dice.pick([null, null, 2, 6]),
      stopPercent: dice.pick([null, 15, 50]),
      stackForward: dice.pick(["best", "first", "sum"]),
      forfeitedBagPrize: dice.pick([0, 0, 1500]),
    },
  },
});

const daysOf = (night) => summaryOf(night).days;
const today = (night) => daysOf(night).items[daysOf(night).current];
const weightIn = (state, weight) => (night) => (today(night).state === state ? weight : 0.3);

/** The next bag to count. The last one mostly makes up the chips in play. */
function nextBag(night) {
  const { dice, tournament } = night;
  const { bags } = tournament.days.at(-1);
  const active = night.withStatus("active");
  const waiting = active.filter(({ id }) => !bags[id]);
  if (waiting.length === 0) return undefined;
  const rest = tournament.chipsInPlay - sum(active.map(({ id }) => bags[id] ?? 0));
  const fair = Math.max(1, Math.floor(rest / waiting.length));
  const stack = waiting.length === 1 && dice.chance(70) ? fair : dice.between(1, fair);
  return { type: "countBag", day: today(night).label, entryId: waiting[0].id, stack };
}

function anyBag(night) {
  const { dice, tournament } = night;
  const index = dice.random(tournament.days.length);
  const entryId = dice.pick(Object.keys(tournament.days[index].bags)) ?? night.someEntryId();
  return {
    type: "countBag",
    day: daysOf(night).items[index].label,
    entryId,
    stack: dice.pick([null, 0, 25, 4000]),
  };
}

export const actions = {
  stopDay: {
    weight: weightIn("playing", 4),
    command: ({ dice }) => ({ type: "stopDay", drawsLastHands: dice.chance(50) }),
  },
  playOn: {
    weight: weightIn("bagging", 4),
    command: ({ tournament }) => ({
      type: "undo",
      actionId: tournament.days.at(-1).stop?.actionId ?? "nothing",
    }),
  },
  bag: {
    weight: weightIn("bagging", 300),
    command: (night) => nextBag(night) ?? { type: "closeDay", acceptsGap: night.dice.chance(50) },
  },
  closeEarly: { weight: weightIn("bagging", 15), command: () => ({ type: "closeDay" }) },
  anyBag: { weight: 4, command: anyBag },
  goOn: {
    weight: weightIn("closed", 80),
    command: ({ dice }) => ({ type: dice.pick(["openFlight", "drawDay"]) }),
  },
};

/** Plays out every day that is left, so that no state of a day is a dead end. */
export function windDown(night) {
  const { tournament, nowMs, dice, players } = night;
  const { state, isFlight } = today(night);
  const [waiting] = night.withStatus("alternate");
  if (isDecided(tournament, nowMs)) return undefined;
  if (state === "registration") {
    if (tournament.days.length === 1) return undefined;
    const isShort = night.withStatus("active").length < tournament.settings.minPlayers;
    if (!isShort) return { type: "start" };
    if (waiting) return seatOrOpen(night);
    return dice.chance(2)
      ? { type: "cancel" }
      : { type: "enter", playerId: dice.pick(players), isOverride: true };
  }
  if (waiting) return seatOrOpen(night);
  if (state === "closed") {
    const { nextStep } = summaryOf(night);
    // Every other buy-in was taken back, so there never was a game.
    return { type: nextStep === "drawDay" && playersOf(tournament).size < 2 ? "cancel" : nextStep };
  }
  if (state === "bagging" && dice.chance(5))
    return { type: "edit", settings: { format: { flights: { forfeitedBagPrize: 0 } } } };
  if (state === "bagging") return nextBag(night) ?? { type: "closeDay", acceptsGap: true };
  if (!isFlight) return undefined;
  return dice.chance(30) ? { type: "stopDay" } : { type: "bust", busts: randomBusts(night) };
}

const seatOrOpen = ({ dice }) => ({ type: dice.pick(["seatAlternate", "openTable"]) });

/** By day's label and then by player, from the counts that were sent. */
export const books = () => new Map();

function noteBag(bags, { command, before }) {
  const { playerId } = before.entries.find(({ id }) => id === command.entryId);
  bags.set(command.day, (bags.get(command.day) ?? new Map()).set(playerId, command.stack));
}

function stacksDue(night, bags) {
  const { items, current } = daysOf(night);
  const feeding = items[current - 1].isFlight ? items.slice(0, current) : [items[current - 1]];
  const own = new Map();
  for (const { label } of feeding)
    for (const [playerId, stack] of bags.get(label)) own.set(playerId, [...(own.get(playerId) ?? []), stack]);
  // Out of the event in a flight, they take no bag into Day 2.
  for (const { command, before } of items[current - 1].isFlight ? night.standing("removePlayer") : []) {
    if (command.removal !== "left" && before.days.length <= current)
      own.delete(before.entries.find(({ id }) => id === command.entryId).playerId);
  }
  const rule = night.tournament.settings.format.flights.stackForward;
  if ([...own.values()].some(({ length }) => length > 1)) night.reach(`two bags, ${rule}`);
  const forward = { best: (all) => Math.max(...all), first: ([first]) => first, sum }[rule];
  return new Map([...own].map(([playerId, all]) => [playerId, forward(all)]));
}

export function check(night, step, bags) {
  const { command, before, after } = step;
  const { label, state, isFlight } = today(night);
  if (command.type === "countBag") noteBag(bags, step);
  if (command.type === "closeDay") {
    const seated = new Set(before.entries.filter(({ seat }) => seat).map(({ playerId }) => playerId));
    bags.set(label, new Map([...bags.get(label)].filter(([playerId]) => seated.has(playerId))));
    assert.equal(bags.get(label).size, seated.size, "closed with a bag missing");
    if (!command.acceptsGap)
      assert.equal(sum([...bags.get(label).values()]), before.chipsInPlay, "an unseen gap");
  }
  if (state === "bagging" || state === "closed")
    assert.notEqual(after.clock.state, "running", "the clock ran on");
  if (after.stage === "playing" && state === "closed") {
    assert.deepEqual([after.chipsInPlay, after.tables.filter(({ isOpen }) => isOpen)], [0, []]);
    assert.equal(night.withStatus("unseated").length, playersIn(after).size, "a player is through twice");
  }
  if (isFlight && state !== "closed")
    assert.ok(
      after.entries.every(({ prize }) => prize === 0),
      "a prize before the field was final",
    );
  if (isFlight) return;

  const due = stacksDue(night, bags);
  const carried = after.chipAdjustments.findLast(({ cause }) => cause === "carriedForward");
  assert.equal(carried.chips, sum([...due.values()]), "the chips carried forward");
  if (step.events.some((event) => event.type === "bagCounted" && event.chipChange !== 0))
    night.reach("a late correction");
  if (command.type !== "drawDay") return;
  assert.deepEqual(
    new Map(night.withStatus("active").map(({ playerId, count }) => [playerId, count.stack])),
    due,
  );
  if (label === "3") night.reach("a third day");
}

export const reaches = [
  ...["stopDay", "countBag", "closeDay", "openFlight", "drawDay"].flatMap((type) => [
    `${type} accepted`,
    `${type} refused`,
  ]),
  ...["stopUndone", "closeUndone", "dayUndone", "a restart undone", "a late correction", "a third day"],
  ...["two bags, best", "two bags, first", "two bags, sum", "already_through"],
  ...[
    "day_not_closed",
    "flights_left",
    "flights_over",
    "bags_missing",
    "bags_mismatch",
    "day_stopped",
    "day_closed",
  ],
];
