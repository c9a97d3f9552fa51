import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createErrand } from "./errand.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

function failing() {
  const world = { isDue: true, isBroken: true, goes: [] };
  async function work() {
    world.goes.push(performance.now());
    if (world.isBroken) throw new Error("No");
  }
  const errand = createErrand(() => world.isDue, work, vi.fn());
  async function pass(ms) {
    for (let left = ms; left > 0; left -= 50) {
      vi.advanceTimersByTime(50);
      errand.look();
      await errand.finished();
    }
  }
  return { world, errand, pass };
}

test("an errand that fails waits ever longer, up to 30 seconds, and afresh once it has worked", async () => {
  const { world, errand, pass } = failing();
  await pass(600_000);
  const waits = world.goes.slice(1).map((at, index) => at - world.goes[index]);
  expect(waits[0]).toBeLessThanOrEqual(550);
  expect(Math.min(...waits.slice(12))).toBeGreaterThanOrEqual(15_000);
  expect(Math.max(...waits)).toBeLessThanOrEqual(30_050);

  world.isBroken = false;
  await pass(30_050);
  expect(errand.failure()).toBe(null);
  [world.isBroken, world.goes] = [true, []];
  await pass(650);
  expect(world.goes.length).toBeGreaterThanOrEqual(2);
});

test("a failure is no longer shown once there is nothing left to do", async () => {
  const { world, errand, pass } = failing();
  await pass(50);
  expect(errand.failure()).toMatchObject({ message: "No" });
  world.isDue = false;
  expect(errand.failure()).toBe(null);
  world.isDue = true;
  expect(errand.failure()).toBe(null);
});
