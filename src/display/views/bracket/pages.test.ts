import { expect, test } from "vitest";
import { bracketPages } from "./pages.ts";

function bracketOf(rounds) {
  return Array.from({ length: rounds }, (_, at) =>
    Array.from({ length: 2 ** (rounds - at - 1) }, (_, index) => ({ round: at + 1, number: index + 1 })),
  ).flat();
}

test.each([3, 4])(
  "at a depth of %i, every match in play is on one page, beside the one that it feeds",
  (depth) => {
    for (let rounds = 1; rounds <= 9; rounds++) {
      const matches = bracketOf(rounds);
      for (let current = 1; current <= rounds; current++) {
        const pages = bracketPages(matches, current, depth);
        const inPlay = ({ round }) => round === current;
        expect(pages.flat(2).filter(inPlay)).toEqual(matches.filter(inPlay));
        for (const columns of pages) {
          expect(columns).toHaveLength(Math.min(depth, rounds));
          expect(columns[0].length).toBeLessThanOrEqual(8);
          columns.slice(1).forEach((column, at) => {
            const fed = columns[at].map(({ number }) => Math.ceil(number / 2));
            expect(column.flatMap(({ number }) => [number, number])).toEqual(fed);
          });
        }
      }
    }
  },
);

test("the last rounds keep those before them in sight", () => {
  const [page] = bracketPages(bracketOf(7), 7, 4);
  expect(page.map(([{ round }]) => round)).toEqual([4, 5, 6, 7]);
});
