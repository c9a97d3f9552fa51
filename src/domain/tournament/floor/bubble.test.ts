import { expect, test } from "vitest";
import { bust, closeEntries, given, started } from "#test/support/given.ts";
import { roomWith } from "#test/support/tables.ts";
import { activeEntries } from "../entries/field.ts";
import { bubbleOf } from "./bubble.ts";

const count = (tableId, heads) => ({ type: "countHeads", tableId, heads });
const stageOf = (night) => night.read(bubbleOf).stage;

test("with 63 paid, two busts from 66 leave 64 and one still to go", () => {
  const payouts = { basisPoints: [700, ...Array(62).fill(150)], roundingUnit: 1 };
  const night = given(started({ payouts }, { players: 66, tables: Array(8).fill(9) }));
  expect(night.read(bubbleOf)).toBeNull();
  const near = night.when(closeEntries, { type: "bust", busts: [{ entryId: "p1" }, { entryId: "p2" }] });
  expect([near.read(activeEntries).length, near.read(bubbleOf)]).toEqual([64, { stage: "near", toGo: 1 }]);
  expect(near.when(bust("p3")).read(bubbleOf)).toEqual({ stage: "inTheMoney", toGo: 0 });
});

const fourPaid = () =>
  roomWith(
    { payouts: { basisPoints: [4000, 3000, 2000, 1000] }, seating: { waitsForHeadCount: true } },
    "Bxxx",
    "Bxxx",
  ).when(closeEntries);
const burst = ["t1s1", "t1s2", "t2s1", "t2s2"].map((name) => bust(name));

test("the money can wait until a count of every table agrees with the books", () => {
  const night = fourPaid().when(burst);
  expect(stageOf(night.when(count("Table 1", 2)))).toBe("counting");
  expect(stageOf(night.when(count("Table 1", 2), count("Table 2", 3)))).toBe("counting");
  expect(stageOf(night.when(count("Table 1", 2), count("Table 2", 3), count("Table 2", 2)))).toBe(
    "inTheMoney",
  );
});

test("a count made long before the bubble settles nothing", () => {
  expect(stageOf(fourPaid().when(count("Table 1", 4), count("Table 2", 4), burst))).toBe("counting");
});

test("a room that has been told it is in the money is not told otherwise by a new count", () => {
  const told = fourPaid().when(burst, count("Table 1", 2), count("Table 2", 2));
  for (const type of ["startHeadCount", "dropHeadCount"])
    expect(stageOf(told.when({ type }))).toBe("inTheMoney");
  expect(stageOf(told.when(count("Table 1", 3)))).toBe("counting");
});
