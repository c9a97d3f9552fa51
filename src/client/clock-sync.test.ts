import { expect, test } from "vitest";
import { seededRandom } from "#domain/random.ts";
import { createClockSync } from "./clock-sync.ts";

/** A screen on a link that delays each way by 0 to 300 ms. */
function onJitteryLink(seed) {
  const random = seededRandom(seed);
  const link = { localMs: 0, offsetMs: 1_700_000_000_000 };
  const sync = createClockSync(() => link.localMs);
  function ping() {
    const sentMs = link.localMs;
    link.localMs += random(301);
    const serverTimeMs = link.localMs + link.offsetMs;
    link.localMs += random(301);
    const before = sync.serverNowMs();
    sync.observe({ serverTimeMs, wallTimeMs: serverTimeMs }, sentMs);
    const stepMs = sync.serverNowMs() - before;
    link.localMs += 250;
    return { stepMs, errorMs: Math.abs(sync.serverNowMs() - link.localMs - link.offsetMs) };
  }
  return { link, pings: (count) => Array.from({ length: count }, ping) };
}

const seeds = Array.from({ length: 500 }, (_, seed) => seed);

test("after the first twelve pings every screen is within 100 ms, and its time has never run back", () => {
  for (const seed of seeds) {
    const readings = onJitteryLink(seed).pings(12);
    expect(readings.at(-1).errorMs, `seed ${seed}`).toBeLessThan(100);
    expect(Math.min(...readings.map(({ stepMs }) => stepMs)), `seed ${seed}`).toBeGreaterThanOrEqual(0);
  }
});

test.each([3_600_000, -3_600_000])("one ping is enough to follow a jump of %i ms", (jumpMs) => {
  for (const seed of seeds) {
    const { link, pings } = onJitteryLink(seed);
    pings(12);
    link.offsetMs += jumpMs;
    expect(pings(1)[0].errorMs, `seed ${seed}`).toBeLessThanOrEqual(151);
  }
});
