import fc from "fast-check";
import { expect, test } from "vitest";
import { differences, filtered, grouped, remembered, summed } from "./indexes.ts";
import { findById, patchEach, sumOf } from "./lists.ts";

const edits = {
  append: (list, _, item) => [...list, item],
  insert: (list, at, item) => list.toSpliced(at, 0, item),
  remove: (list, at) => list.toSpliced(at, 1),
  replace: (list, at, item) => (list[at] ? list.with(at, item) : list),
  patch: (list, at, { amount }) => patchEach(list, [[list[at]?.id, { amount }]]),
  move: (list, at) => [...list.toSpliced(at, 1), ...list.slice(at, at + 1)],
  reverse: (list) => list.toReversed(),
  tail: (list, at) => list.slice(at),
};

/** Each version is made from any earlier one, as previews and rollbacks make them. */
const versions = fc
  .tuple(
    fc.nat(80),
    fc.array(fc.tuple(fc.nat(3), fc.constantFrom(...Object.keys(edits)), fc.nat(), fc.integer()), {
      size: "medium",
    }),
  )
  .map(([length, steps]) => {
    let count = 0;
    const itemOf = (amount) => ({ id: `item-${count++}`, amount });
    const all = [Array.from({ length }, (_, index) => itemOf(index))];
    for (const [back, edit, at, amount] of steps) {
      const list = all.at(-1 - back) ?? all[0];
      all.push(edits[edit](list, at % (list.length + 1), itemOf(amount)));
    }
    return all;
  });

const isOdd = ({ amount }) => amount % 2 !== 0;
const keysOf = ({ amount }) => [String(amount % 3), String(amount % 5)];
const idsOf = (items) => items.map(({ id }) => id).sort();

test("an index gives the plain answer for every version of a list, in whatever order they are asked about", () => {
  const [sum, odd, group] = [summed(({ amount }) => amount), filtered(isOdd), grouped(keysOf)];
  const check = (all) => {
    for (const list of [...all, ...all.toReversed()]) {
      expect(sum(list)).toBe(sumOf(list, ({ amount }) => amount));
      expect(idsOf(odd(list))).toEqual(idsOf(list.filter(isOdd)));
      expect(idsOf(group(list, "1"))).toEqual(idsOf(list.filter((item) => keysOf(item).includes("1"))));
      for (const id of ["item-0", "item-40", "item-81"])
        expect(findById(list, id)).toBe(list.find((item) => item.id === id));
    }
  };
  fc.assert(fc.property(versions, check), { seed: 1, numRuns: 60 });
});

test("two lists are the same but for their differences", () => {
  const check = (all) => {
    const [before, after] = [all[0], all.at(-1)];
    const { gone, come } = differences(before, after);
    expect(before.filter((item) => !gone.includes(item))).toEqual(
      after.filter((item) => !come.includes(item)),
    );
  };
  fc.assert(fc.property(versions, check), { seed: 1 });
});

test("only what has changed is counted again", () => {
  let counted = 0;
  const sum = summed(({ amount }) => (counted++, amount));
  const list = Array.from({ length: 1000 }, (_, index) => ({ id: String(index), amount: 1 }));
  expect([sum(list), counted]).toEqual([1000, 1000]);
  expect([sum(patchEach(list, [["0", { amount: 5 }]])), counted]).toEqual([1004, 1002]);
  expect([sum(list), sum(list.toSpliced(500, 1)), counted]).toEqual([1000, 999, 1005]);
});

test("an answer is remembered until an argument differs", () => {
  const listOf = remembered((rules, count) => Array(count).fill(rules.amount));
  const rules = { amount: 7 };
  expect(listOf(rules, 2)).toBe(listOf(rules, 2));
  expect([listOf(rules, 1), listOf({ amount: 8 }, 1)]).toEqual([[7], [8]]);
});
