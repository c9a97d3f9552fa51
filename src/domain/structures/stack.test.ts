import fc from "fast-check";
import { expect, test } from "vitest";
import { sumOf } from "../lists.ts";
import { suggestStack } from "./stack.ts";

const seeded = { seed: 20_260_301, numRuns: 150 };
const setOf = (values, quantities = []) =>
  values.map((value, index) => ({ value, quantity: quantities[index] }));
const USUAL = [25, 100, 500, 1000, 5000];
const countsOf = ({ piles }) => Object.fromEntries(piles.map(({ chip, count }) => [chip.value, count]));
const worth = ({ piles }) => sumOf(piles, ({ chip, count }) => chip.value * count);
const height = ({ piles }) => sumOf(piles, ({ count }) => count);

test("15,000 from the usual set is the stack a director would count out", () => {
  expect(countsOf(suggestStack(setOf(USUAL), 15_000))).toEqual({ 25: 8, 100: 8, 500: 6, 1000: 6, 5000: 1 });
});

test("every usual stack is exact, in 20 to 40 chips, with at least eight of the smallest", () => {
  for (const values of [USUAL, [...USUAL, 25_000], [5, 25, 100, 500, 1000, 5000]]) {
    for (let chips = 3000; chips <= 50_000; chips += 1000) {
      const stack = suggestStack(setOf(values), chips);
      expect(worth(stack)).toBe(chips);
      expect(height(stack), `${chips} from ${values}`).toBeGreaterThanOrEqual(20);
      expect(height(stack), `${chips} from ${values}`).toBeLessThanOrEqual(40);
      expect(stack.piles[0].count).toBeGreaterThanOrEqual(8);
    }
  }
});

test("the levels decide the smallest chip", () => {
  const from = (smallBlind) => [{ smallBlind, bigBlind: smallBlind * 2, ante: 0, bbAnte: 0 }];
  expect(suggestStack(setOf(USUAL), 50_000, null, from(25)).piles[0].chip.value).toBe(25);
  expect(suggestStack(setOf(USUAL), 10_000, null, from(100)).piles[0].chip.value).toBe(100);
});

test("the stack bends to the inventory, and past that says how far it goes", () => {
  const set = setOf(USUAL, [150, 300, 200, 200, 100]);
  expect(suggestStack(set, 15_000).cover).toEqual({ players: 18, scarcest: set[0] });
  expect(countsOf(suggestStack(set, 15_000, 30))[25]).toBe(4);
  expect(suggestStack(set, 15_000, 60).cover).toEqual({ players: 37, scarcest: set[0] });
  expect(suggestStack(setOf(USUAL), 15_000, 60).cover).toBeNull();
});

test.each([
  [USUAL, 0, "needs some chips"],
  [[], 1000, "no chips yet"],
  [USUAL, 10, "worth more than the stack"],
  [USUAL, 10_010, "cannot add up"],
  [[1, 5], 1e12, "at most 200"],
])("%j cannot make %d", (values, chips, words) => {
  expect(suggestStack(setOf(values), chips)).toEqual({ fault: expect.stringContaining(words) });
});

const anySet = fc.uniqueArray(
  fc.oneof(
    fc.constantFrom(1, 5, 10, 20, 25, 50, 100, 250, 500, 1000, 5000, 25_000),
    fc.integer({ min: 1, max: 999 }),
  ),
  { minLength: 1, maxLength: 6 },
);
const sixOf = (arbitrary) => fc.array(arbitrary, { minLength: 6, maxLength: 6 });

test("whatever some handful of chips adds up to is made exactly, and the cover is what the inventory holds", () => {
  const owned = sixOf(fc.integer({ min: 0, max: 1500 }));
  const handful = sixOf(fc.integer({ min: 1, max: 10 }));
  fc.assert(
    fc.property(
      anySet,
      handful,
      owned,
      fc.integer({ min: 1, max: 200 }),
      (values, counts, quantities, players) => {
        const set = setOf(values, quantities);
        const chips = sumOf(values.entries(), ([index, value]) => value * counts[index]);
        const stack = suggestStack(set, chips, players);
        expect(worth(stack)).toBe(chips);

        const { players: covered, scarcest } = stack.cover;
        for (const { chip, count } of stack.piles) expect(count * covered).toBeLessThanOrEqual(chip.quantity);
        expect(countsOf(stack)[scarcest.value] * (covered + 1)).toBeGreaterThan(scarcest.quantity);
        expect(covered).toBeGreaterThanOrEqual(suggestStack(set, chips).cover.players);
      },
    ),
    seeded,
  );
});

test("an inventory bought for a field covers that field", () => {
  const handful = sixOf(fc.integer({ min: 4, max: 12 }));
  fc.assert(
    fc.property(handful, fc.integer({ min: 2, max: 2000 }), (counts, players) => {
      const chips = sumOf(USUAL.entries(), ([index, value]) => value * counts[index]);
      const quantities = counts.map((count) => count * players);
      expect(suggestStack(setOf(USUAL, quantities), chips, players).cover.players).toBeGreaterThanOrEqual(
        players,
      );
    }),
    seeded,
  );
});
