import { expect, test } from "vitest";
import { bust, created, enter, given, named, started } from "#test/support/given.ts";
import { results } from "../payouts/results.ts";

test("the second phone to bust a player is told which action was first, even on the last hand", () => {
  given(started({}, { players: 2 }), named("first", bust("p1")))
    .when(bust("p1"))
    .isRefused("already_busted", { blockedBy: "first" });
});

test("a bust that cannot have happened is refused", () => {
  const night = given(started({}, { tables: [4] }), enter("eve"), bust("dan"));
  const hand = (...names) => ({ type: "bust", busts: names.map((entryId) => ({ entryId })) });
  night.when(bust("nobody")).isRefused("entry_not_found");
  night.when(bust("eve")).isRefused("not_seated");
  night.when(bust("ann", "ann")).isRefused("invalid_request");
  night.when(bust("ann", "dan")).isRefused("already_busted", { playerId: "dan" });
  night.when(hand("ann", "ann")).isRefused("invalid_request");
  night.when(hand("ann", "bob", "cat")).isRefused("nobody_left");
  given(created({}, { players: 2 }))
    .when(bust("p1"))
    .isRefused("not_started");
});

test("knockouts follow the player across entries, and a shared one counts for each", () => {
  const night = given(
    started({ reentry: { max: 1 } }),
    bust("dan", "ann", "bob", "bob"),
    bust("ann"),
    enter("ann"),
    bust("cat", "ann"),
  );
  expect(night.read(results).map(({ playerId, knockouts }) => [playerId, knockouts])).toEqual([
    ["ann", 2],
    ["bob", 1],
    ["cat", 0],
    ["dan", 0],
  ]);
});
