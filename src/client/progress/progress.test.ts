import { expect, test } from "vitest";
import { createFormats } from "../formats.ts";
import { en } from "../messages/en/index.ts";
import { standingOf } from "../standing.ts";
import { interludeOf } from "./interlude.ts";
import { ownNews } from "./own.ts";
import { fieldOf, nextPlaceOut } from "./stage.ts";

const formats = createFormats("en-GB", "UTC", { code: "EUR", exponent: 0 });
const ladder = (...amounts) => amounts.map((amount, index) => ({ place: index + 1, amount }));

function scene(format, { areEntriesOpen = false, ...tournament } = {}) {
  return {
    ...{ formats, messages: en, moment: { areEntriesOpen, entriesCloseInMs: null } },
    tournament: {
      ...{
        phase: "running",
        entries: 100,
        payouts: ladder(500, 300, 100, 100),
        extraPrizes: [],
        ...tournament,
      },
      format: { nextStep: null, sitAndGo: null, rounds: null, satellite: null, days: null, ...format },
    },
  };
}

function headsUp(current, nextStep = null) {
  const items = [
    [7, 1, 0],
    [4, 0, 100],
    [2, 0, 300],
  ].map(([players, byes, prize], at) => ({
    ...{ number: at + 1, players, byes, prize, place: (players + byes) / 2 + 1 },
  }));
  return { kind: "headsUp", nextStep, rounds: { current, tablesPlaying: 2, items } };
}

function flights(states, nextStep = null, more = {}) {
  const items = ["1A", "1B", "2"].map((label, at) => ({
    ...{ label, isFlight: at < 2, state: states[at] ?? "toCome", entries: 40, bags: 0, lastHands: null },
  }));
  const days = { current: states.length - 1, items, stopsAfterLevel: null, stopsAtPlayers: 6, through: 0 };
  return { kind: "multiFlight", nextStep, days: { ...days, ...more } };
}

const satellite = (seats) => ({ kind: "satellite", satellite: { seats, seatValue: 100, target: "Main" } });
const seatsAndRest = { payouts: ladder(100, 100, 100, 40) };

function said(of, showsPayouts) {
  const { headline, notice } = standingOf(of, showsPayouts);
  return [headline, ...notice].filter(Boolean).join(" | ");
}

test.each([
  ["Quarter-finals | 2 tables still playing | Winners are in the money", headsUp(1), { remaining: 6 }],
  ["Semi-finals | 2 tables still playing | Out in this round: €100", headsUp(2), { remaining: 4 }],
  ["Final | Next jump: €500 for 1st", headsUp(3), { remaining: 2 }],
  // Four left of a flight are not the four who are paid.
  ["Day 1A | Play stops with 6 left", flights(["playing"]), { remaining: 4 }],
  ["Day 1A | Entries open", flights(["playing"]), { remaining: 30, areEntriesOpen: true }],
  [
    "Day 1B | Play is about to stop | 6 already through | 100 entries in all",
    flights(["closed", "playing"], "stopDay", { through: 6 }),
    { remaining: 6 },
  ],
  [
    "Bubble | Day 2 | 1 from the money | 4 places paid",
    flights(["closed", "closed", "playing"]),
    { remaining: 5 },
  ],
  // The one who takes the remainder is paid, and still has no seat.
  ["1 from a seat | 3 seats | Remainder €40 (4th)", satellite(3), { remaining: 4, ...seatsAndRest }],
  ["Entries closed | Winner takes all", satellite(0), { remaining: 4, payouts: ladder(80) }],
])("the room is told: %s", (words, format, tournament) => {
  expect(said(scene(format, tournament))).toBe(words);
});

test("a screen that hides payouts names no sum", () => {
  expect(said(scene(headsUp(2), { remaining: 4 }), false)).toBe("Semi-finals | 2 tables still playing");
  expect(said(scene(satellite(3), { remaining: 5, ...seatsAndRest }), false)).toBe("2 from a seat | 3 seats");
});

test("the next place out is a round's own, and is not known while flights are left", () => {
  expect([7, 5, 4, 3, 2].map((remaining) => nextPlaceOut(scene(headsUp(1), { remaining })))).toEqual([
    5, 5, 3, 3, 2,
  ]);
  const days = [
    flights(["playing"]),
    flights(["closed"], "openFlight"),
    flights(["closed", "closed"], "drawDay"),
  ];
  expect(days.map((format) => nextPlaceOut(scene(format, { remaining: 4 })))).toEqual([null, null, 4]);
});

test("a flight is counted out of its own entries, and the rest of the event out of all", () => {
  const states = [["playing"], ["closed"], ["closed", "registration"], ["closed", "closed", "playing"]];
  expect(states.map((each) => fieldOf(scene(flights(each)).tournament))).toEqual([40, 100, 40, 100]);
});

test("the clock gives way only while a format waits", () => {
  const headline = (format, tournament) =>
    interludeOf(scene(format, { remaining: 4, ...tournament }))?.headline;
  const sitAndGo = { sitAndGo: { seats: 6, seatsLeft: 1 } };
  expect(headline(sitAndGo, { phase: "registration", buyIn: { amount: 0, chips: 1 } })).toBe("1 seat left");
  expect(headline(headsUp(1, "drawRound"))).toBe("4 through");
  expect(headline(flights(["bagging"], "bag"))).toBe("Bagging");
  for (const format of [sitAndGo, headsUp(1), flights(["playing"], "stopDay"), satellite(3)])
    expect(headline(format)).toBeUndefined();
});

test.each([
  ["You are in the draw", /still to come/, headsUp(0), { status: "unseated" }],
  ["You have a bye", /Semi-finals$/, headsUp(1), { status: "unseated" }],
  ["You won your table", /Final$/, headsUp(2), { status: "active", isTableWon: true }],
  [
    "You bagged 41,300",
    /Day 2$/,
    flights(["closed"], "openFlight"),
    { status: "unseated", count: { stack: 41_300 } },
  ],
  ["You won a seat", /Main/, satellite(3), { status: "active", place: 1 }],
])("a player is told: %s", (title, detail, format, { isTableWon, ...standing }) => {
  expect(ownNews(scene(format), { place: null, ...standing }, isTableWon)).toEqual({
    title,
    detail: expect.stringMatching(detail),
  });
});

test("a player who is seated, or out, is told nothing more", () => {
  expect(ownNews(scene(headsUp(1)), { status: "active", place: null }, false)).toBeUndefined();
  expect(ownNews(scene(satellite(3)), { status: "busted", place: 4 }, false)).toBeUndefined();
});
