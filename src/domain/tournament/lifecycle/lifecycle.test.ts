import { expect, test } from "vitest";
import { bust, created, edit, enter, given, MINUTE, passed, started } from "#test/support/given.ts";
import { statusOf } from "./phase.ts";

const [start, close, cancel] = ["start", "closeRegistration", "cancel"].map((type) => ({ type }));

test("a tournament starts once, with enough players", () => {
  given(created({}, { players: 1 }))
    .when(start)
    .isRefused("too_few_players");
  given(started()).when(start).isRefused("already_started");
});

test("when nobody can come back, the last bust completes it and stops the clock", () => {
  const over = given(started(), bust("dan"), bust("cat"))
    .when(bust("bob"))
    .emits("busted", "awarded", "completed");
  over.leaves({ clock: { state: "paused" }, outcome: { prizePool: 8000 } });
  expect(over.results).toEqual({ ann: [1, 8000], bob: [2, 0], cat: [3, 0], dan: [4, 0] });
  over.when(enter("eve")).isRefused("tournament_completed");
  over.when(edit({ minPlayers: 3 })).isRefused("tournament_completed");
  over.when({ type: "edit", name: "Final" }).emits("renamed");
});

test("the last player waits while someone may re-enter, until entries close by hand or by the clock", () => {
  const waiting = given(started({ reentry: { max: 1 } }, { players: 2 }), bust("p2")).leaves({
    stage: "playing",
  });
  waiting.when(close).leaves({ stage: "completed" });
  waiting.when(passed(110 * MINUTE), { type: "settle" }).leaves({ stage: "completed" });
  waiting.when(enter("p2"), bust("p2")).leaves({ stage: "completed" });
});

test("the last player seated has not won while an alternate waits", () => {
  given(started({}, { players: 3, tables: [2] }), close)
    .when(bust("p1"))
    .leaves({ stage: "playing" });
});

test("cancelling gives every sale back and takes back every award", () => {
  const { tournament } = given(
    started({ payouts: { basisPoints: [5000, 3000, 2000] } }),
    close,
    bust("dan"),
    bust("cat"),
    cancel,
  );
  expect(tournament.balances).toEqual({ cash: 0, pool: 0, prizes: 0 });
  expect(tournament.entries.map(({ tab }) => tab)).toEqual([0, 0, 0, 0]);
});

test.each([
  ["registration", created()],
  ["late-registration", started()],
  ["break", [started(), passed(100 * MINUTE)]],
  ["running", [started({}, { players: 20 }), close, bust("p1")]],
  ["final-table", [started(), close, bust("ann")]],
  ["cancelled", cancel],
])("the phase is %s", (phase, steps) => {
  expect(given(steps).read(statusOf).phase).toBe(phase);
});
