import { expect, test } from "vitest";
import { spotsOf } from "./oval.ts";

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])("%i seats go once round, clockwise from the dealer", (seats) => {
  for (const isUpright of [false, true]) {
    const dealer = isUpright ? Math.PI / 2 : 0;
    const angles = spotsOf(seats, isUpright).map(
      ([x, y]) => (Math.atan2(x - 50, 50 - y) - dealer + 2 * Math.PI) % (2 * Math.PI),
    );
    expect(new Set(angles).size).toBe(seats);
    expect(angles).toEqual(angles.toSorted((a, b) => a - b));
  }
});
