import { expect, test } from "vitest";
import { knownFrom, newsOf } from "./news.ts";

const [here, there] = [1, 2].map((number) => ({ tableId: "t", tableName: "Table 1", number }));
const at = (seat, movedFrom = null) => ({ seat, movedFrom, queue: null });
const waiting = (calledAt) => ({ ...at(null), queue: { ticket: 4, position: 1, calledAt } });

test.each([
  ["the seat on the receipt", null, at(here), undefined],
  ["a move under way when the phone first looks", null, at(there, here), "moved"],
  ["a move already told", at(there, here), at(there, here), undefined],
  ["a move done while the phone slept", at(here), at(there), "moved"],
  ["a move undone", at(there, here), at(here), "moved"],
  ["a table renamed", at(here), at({ ...here, tableName: "Feature" }), undefined],
  ["a bust", at(here), at(null), undefined],
  ["a first call", null, waiting("19:00"), "called"],
  ["a call already told", waiting("19:00"), waiting("19:00"), undefined],
  ["a second call", waiting("19:00"), waiting("19:02"), "called"],
  ["a skip", waiting("19:00"), waiting(null), undefined],
  ["an alternate's seat", waiting(null), at(here), "seated"],
])("%s", (_, before, now, kind) => {
  expect(newsOf(now, before ? knownFrom(before) : undefined)?.kind).toBe(kind);
});
