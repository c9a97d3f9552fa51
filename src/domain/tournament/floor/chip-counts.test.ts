import { expect, test } from "vitest";
import { bust, given, MINUTE, passed, started } from "#test/support/given.ts";

const night = () => given(started({ buyIn: { chips: 10_000 } }));
const count = (...pairs) => ({
  type: "countChips",
  counts: pairs.map(([entryId, stack]) => ({ entryId, stack })),
});

test("a count keeps each player's latest stack and its time, and moves no chips", () => {
  const counted = night()
    .when(count(["ann", 12_000], ["bob", 8000]), passed(MINUTE), count(["ann", 15_500]))
    .leaves({ chipsInPlay: 40_000 });
  expect(["ann", "bob", "cat"].map((name) => counted.entry(name).count)).toEqual([
    { stack: 15_500, atMs: counted.wallMs },
    { stack: 8000, atMs: counted.wallMs - MINUTE },
    null,
  ]);
});

test("a count of nothing, of more than is in play, of one player twice or of one who is out is refused", () => {
  night()
    .when(count(["ann", 0]))
    .isRefused("invalid_request");
  night()
    .when(count(["ann", 40_001]))
    .isRefused("invalid_request");
  night()
    .when(count(["ann", 1], ["ann", 2]))
    .isRefused("invalid_request");
  night()
    .when(bust("ann"), count(["ann", 1]))
    .isRefused("already_busted");
});
