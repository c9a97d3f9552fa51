import { expect, test } from "vitest";
import { bust, closeEntries, enter, given, named, started, undo } from "#test/support/given.ts";
import { bubbleOf } from "../../floor/bubble.ts";
import { formatSummary } from "../summary.ts";

const satellite = (players, seatValue, settings = {}) =>
  started({ format: { kind: "satellite", satellite: { seatValue } }, ...settings }, { players });
const holders = (night) => night.read(({ seatTickets }) => seatTickets.map(({ entryId }) => entryId));
const together = (stacks) => ({
  type: "bust",
  busts: Object.entries(stacks).map(([entryId, stack]) => ({ entryId, stack })),
});

// Six at 20 make two seats of 55, and 10 over.
const bubble = given(satellite(6, 5500), closeEntries, bust("p6"), bust("p5"), bust("p4"));

test("play ends when those left equal the seats, and the remainder goes to the next finisher", () => {
  expect(bubble.read(formatSummary).satellite).toMatchObject({ seats: 2, remainder: 1000 });
  const done = bubble.when(bust("p3")).leaves({ stage: "completed" });
  expect(done.results).toMatchObject({ p1: [1, 5500], p2: [1, 5500], p3: [3, 1000], p4: [4, 0] });
  expect(holders(done)).toEqual(["p1", "p2"]);
  expect(["p1", "p3"].map((name) => done.entry(name).tab)).toEqual([0, 1000]);
});

test("it plays on while entries are open, however few are left", () => {
  const open = given(satellite(6, 5500), bust("p6"), bust("p5"), bust("p4"), bust("p3")).leaves({
    stage: "playing",
  });
  expect(holders(open.when(closeEntries))).toEqual(["p1", "p2"]);
});

test("of two who go out on the bubble the larger stack has the seat, and equal stacks share it in cash", () => {
  expect(holders(bubble.when(together({ p2: 100, p3: 200 })))).toEqual(["p1", "p3"]);
  const tied = bubble.when(together({ p2: 100, p3: 100 }));
  expect(holders(tied)).toEqual(["p1"]);
  expect(tied.results).toMatchObject({ p2: [2, 3250], p3: [2, 3250] });
});

test("hand-for-hand, it waits for every table's hand, so that two who go out on it share the seat", () => {
  const settings = { format: { kind: "satellite", satellite: { seatValue: 2200 } } };
  const night = given(started(settings, { players: 6, tables: [3, 3] }), closeEntries, {
    type: "startHandForHand",
  });
  expect(night.read(bubbleOf)).toEqual({ stage: "near", toGo: 1 });
  const [[one], [two]] = ["Table 1", "Table 2"].map((name) => night.playersAt(name));
  const first = night.when(bust(one)).leaves({ stage: "playing", seatTickets: [] });
  expect(holders(first.when({ type: "endHandForHand" }))).toHaveLength(5);
  const both = first.when(bust(two), { type: "nextHand" }).leaves({ stage: "completed" });
  expect([both.results[one], both.results[two], holders(both).length]).toEqual([[5, 1600], [5, 1600], 4]);
});

test("a pool too small for a seat goes to the winner in cash", () => {
  const done = given(satellite(2, 5500), closeEntries, bust("p2"));
  expect([done.results.p1, holders(done)]).toEqual([[1, 4000], []]);
});

test("a guarantee of more seats than players gives each a seat and shares the rest", () => {
  const done = given(satellite(3, 5500, { pool: { guarantee: 27_500 } }), closeEntries);
  expect(done.read(({ entries }) => entries.map(({ tab }) => tab))).toEqual([3667, 3667, 3666]);
  expect(holders(done)).toHaveLength(3);
});

test("undoing the last bust takes the tickets back", () => {
  const night = bubble.when(named("slip", bust("p1")), undo("slip"));
  night.leaves({ stage: "playing", seatTickets: [], balances: { tickets: 0 } });
});

test("a ticket turned into cash is owed, once, until that is undone", () => {
  const done = bubble.when(bust("p3"));
  const cash = { type: "cashTicket", ticketId: done.tournament.seatTickets[0].id };
  const cashed = done.when(named("cash", cash));
  expect(cashed.entry("p1").tab).toBe(5500);
  cashed.when(cash).isRefused("ticket_cashed", { blockedBy: "cash" });
  expect(cashed.when(undo("cash")).entry("p1").tab).toBe(0);
});

test("at the target, a ticket pays its part of the price and the tender the rest", () => {
  const target = given(started());
  const ticket = { id: "ticket-1", value: 1500 };
  const sold = target
    .when(enter("eve", { ticket }))
    .leaves({ balances: { tickets: -1500, cash: -8500, pool: 10_000 } });
  sold.when(enter("fay", { ticket })).isRefused("ticket_used");
  target.when(enter("eve", { ticket: { ...ticket, value: 2001 } })).isRefused("ticket_too_large");
});

test("a ticket that was turned into cash is not given back a second time when its seat is undone", () => {
  const done = bubble.when(named("slip", bust("p3")));
  const night = done
    .when({ type: "cashTicket", ticketId: done.tournament.seatTickets[0].id }, undo("slip"))
    .leaves({ seatTickets: [], balances: { tickets: 0 } });
  expect(night.entry("p1").tab).toBe(0);
});
