import { expect, test } from "vitest";
import { createBackOff } from "./back-off.ts";

const stranger = (device) => ({ operator: "director", device: String(device), isKnownDevice: false });

test("a guest who keeps changing address is stopped too, for 15 minutes at most, and a known device never", () => {
  let nowMs = 0;
  const backOff = createBackOff(() => nowMs);
  let guesses = 0;
  while (guesses < 1000 && backOff.waitMs(stranger(guesses)) === 0) backOff.failed(stranger(guesses++));
  expect(guesses).toBe(200);
  expect(backOff.waitMs(stranger("new"))).toBe(15 * 60_000);
  expect(backOff.waitMs({ ...stranger("own phone"), isKnownDevice: true })).toBe(0);

  nowMs += 2 * 60 * 60_000;
  backOff.failed(stranger(0));
  expect(backOff.waitMs(stranger(0))).toBe(0);
});
