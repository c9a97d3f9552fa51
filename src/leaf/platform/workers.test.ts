import { expect, test } from "vitest";
import { shareThreads } from "./workers.ts";

test("shared threads start in turn, and a failure gives its turn on", async () => {
  const { inTurn } = shareThreads(new URL("file:///worker.js"), 2, 64);
  const ends = [];
  const jobs = [1, 2, 3].map(() =>
    inTurn(() => new Promise((resolve, reject) => ends.push({ resolve, reject }))),
  );
  await new Promise(setImmediate);
  expect(ends).toHaveLength(2);
  ends[0].reject(new Error("It failed."));
  await expect(jobs[0]).rejects.toThrow("It failed.");
  await new Promise(setImmediate);
  expect(ends).toHaveLength(3);
});
