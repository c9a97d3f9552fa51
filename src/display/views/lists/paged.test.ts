import { expect, test } from "vitest";
import { chooseTurn } from "../../runtime/rotation.ts";
import { pageAt, turnAt } from "./paged.ts";

test("pages turn every eight seconds, and the last may be short", () => {
  const pages = [0, 7999, 8000, 16_000, 24_000].map((nowMs) =>
    pageAt([..."abcde"], 2, { nowMs }).rows.join(""),
  );
  expect(pages).toEqual(["ab", "ab", "cd", "e", "ab"]);
  expect(pageAt([], 2, { nowMs: 8000 })).toEqual({ rows: [], index: 0, count: 1, total: 0 });
});

test("a slide goes on from the page that it left, even when a round takes as long as all its pages", () => {
  const slides = [
    { view: "lobby", seconds: 32, when: "always" },
    { view: "welcome", seconds: 8, when: "always" },
  ];
  const brief = { settings: { slides, lock: null }, override: null };
  const pages = [0, 1, 2, 3, 4, 5].map((round) => {
    const nowMs = round * 40_000 + 33_000;
    const { view, awayMs } = chooseTurn(brief, { lobby: [{}], standings: [] }, nowMs, 0);
    expect(view).toBe("welcome");
    return turnAt(5, { nowMs, awayMs });
  });
  expect(pages).toEqual([0, 1, 2, 3, 4, 0]);
});
