import { test } from "vitest";
import { bust, given, MINUTE, passed, started } from "#test/support/given.ts";

const mark = (entryId, isAbsent = true) => ({ type: "markAttendance", entryId, isAbsent });

test("an absentee keeps their chips in play and the time of the first report, until they come", () => {
  const night = given(started({ buyIn: { chips: 10_000 } })).when(mark("ann"));
  const absences = [{ entryId: "ann", sinceMs: night.wallMs }];
  night.when(passed(MINUTE), mark("ann"), mark("bob", false)).leaves({ absences, chipsInPlay: 40_000 });
  night.when(mark("ann", false)).leaves({ absences: [] });
});

test("a player who is out cannot be absent", () => {
  given(started(), bust("ann")).when(mark("ann")).isRefused("already_busted");
});

test("the next flight starts with nobody absent", () => {
  const bag = (entryId) => ({ type: "countBag", day: "1A", entryId, stack: 15_000 });
  given(started({ format: { kind: "multiFlight" } }), mark("ann"))
    .when({ type: "stopDay" }, ["ann", "bob", "cat", "dan"].map(bag), { type: "closeDay" })
    .leaves({ absences: [] });
});
