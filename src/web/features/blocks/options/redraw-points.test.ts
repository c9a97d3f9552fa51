import { expect, test } from "vitest";
import { readRedrawPoints } from "./redraw-points.ts";

test.each([
  ["", []],
  ["18,27", [27, 18]],
  [" 27; 18 and 18, ", [27, 18]],
])("%j reads as %j", (text, value) => {
  expect(readRedrawPoints(text)).toEqual({ value });
});

test.each(["2", "1001", "18.5", "-18", "1e2", "final", "3 4 5 6 7 8 9 10 11 12 13"])(
  "%j is refused",
  (text) => {
    expect(readRedrawPoints(text)).toHaveProperty("fault");
  },
);
