import { expect, test } from "vitest";
import { createWorkers, shareThreads } from "./workers.ts";

test("8 calculations wait, and a ninth is refused at once", async () => {
  const workers = createWorkers({ file: new URL("../../../dist/cli/worker.js", import.meta.url) });
  const job = () => workers.run("none", []);
  const waiting = Promise.allSettled(Array.from({ length: 8 }, job));
  await expect(job()).rejects.toMatchObject({ body: { status: 429, code: "too_many_calculations" } });
  await workers.close();
  expect((await waiting).filter(({ reason }) => reason?.body?.status === 429)).toEqual([]);
});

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
