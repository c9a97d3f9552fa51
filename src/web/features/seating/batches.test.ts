import { expect, test } from "vitest";
import { batchesOf } from "./batches.ts";

test.each([
  [0, 2, []],
  [9, 14, ["All 14 free tables"]],
  [10, 14, ["2 tables, for 10 alternates", "All 14 free tables"]],
  [27, 3, ["3 tables, for 27 alternates"]],
  [60, 3, ["All 3 free tables"]],
])("%i waiting, with %i nine-seat tables free, can have %j", (waiting, free, titles) => {
  expect(batchesOf(waiting, Array(free).fill(9)).map(({ title }) => title)).toEqual(titles);
});
