import { expect, test } from "vitest";
import { bust, created, enter, given, named, onSale, started, undo } from "#test/support/given.ts";
import { adviceOf, breakTable, counts } from "#test/support/tables.ts";
import { alternates } from "../entries/field.ts";

const SETTINGS = { seating: { opensTables: false }, reentry: { max: 1 } };
const queueOf = (night) => night.read(alternates).map(({ playerId }) => playerId);
const [call, skip, seat] = ["call", "skip", "seat"].map((verb) => (entryId) => ({
  type: `${verb}Alternate`,
  entryId,
}));
const full = () =>
  given(started(SETTINGS, { players: 6, tables: [3, 3] }), named("ann", enter("ann")), enter("bob"));

test("with one chair of 18 unusable, 17 sit and the last is first alternate", () => {
  const night = given(
    created(SETTINGS, { tables: [9, 9] }),
    { type: "changeTable", tableId: "Table 2", blockedSeats: [5] },
    Array.from({ length: 18 }, (_, at) => enter(`p${at + 1}`)),
  );
  expect(counts(night)).toEqual([9, 8]);
  expect(night.read(alternates)).toMatchObject([{ playerId: "p18", seat: null, ticket: { number: 1 } }]);
  expect(night.tournament.chipsInPlay).toBe(17 * night.tournament.settings.buyIn.chips);
});

test("a re-entry joins the back of the queue, and a table that closes leaves the order alone", () => {
  const night = full().when(bust("p1"), enter("p1"), bust("p2"), bust("p3")).when(breakTable("Table 2"));
  expect(queueOf(night)).toEqual(["ann", "bob", "p1"]);
  expect(queueOf(night.when(bust("p4"), seat()))).toEqual(["bob", "p1"]);
});

test("nobody is seated ahead of someone who has yet to be called", () => {
  const night = full().when(bust("p1"));
  night.when(seat("bob")).isRefused("not_their_turn", { playerId: "ann" });
  expect(queueOf(night.when(call(), seat("bob")))).toEqual(["ann"]);
  night.when(seat(), seat()).isRefused("no_free_seat");
});

test("a skipped alternate goes to the back with their number, and an undo gives their place back", () => {
  const skipped = full().when(call(), named("skip", skip()));
  expect(queueOf(skipped)).toEqual(["bob", "ann"]);
  expect(skipped.entry("ann").ticket).toMatchObject({ number: 1, calledAtMs: null });
  expect(queueOf(skipped.when(undo("skip")))).toEqual(["ann", "bob"]);
});

test("a refund takes an alternate out of the queue, and no chips out of play", () => {
  const night = full();
  const refunded = night.when(onSale("ann", { type: "refund" }));
  expect(queueOf(refunded)).toEqual(["bob"]);
  refunded.leaves({ chipsInPlay: night.tournament.chipsInPlay });
});

test("no table is proposed for breaking while anyone waits for its seats", () => {
  expect(adviceOf(full().when(bust("p1"), bust("p2"), bust("p3"))).tableToBreak).toBeNull();
});
