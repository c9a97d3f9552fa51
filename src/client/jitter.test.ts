import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "#domain/random.ts";
import { connectLive } from "./live.ts";

const SERVER_AHEAD_MS = 1_700_000_000_000;
const STEP_MS = 5;

/** A venue behind a link that delays each message, each way, by 0 to 300 ms. */
function jitterySocket(random) {
  return class {
    constructor() {
      setTimeout(() => this.onopen());
      this.heart = setInterval(() => this.answer({ type: "heartbeat" }), 5000);
    }
    answer(message) {
      const serverTimeMs = performance.now() + SERVER_AHEAD_MS;
      const data = JSON.stringify({ ...message, serverTimeMs, wallTimeMs: serverTimeMs });
      setTimeout(() => this.onmessage?.({ data }), random(301));
    }
    send(text) {
      setTimeout(() => this.answer({ ...JSON.parse(text), type: "pong" }), random(301));
    }
    close() {
      clearInterval(this.heart);
    }
  };
}

/** For each screen, when it first showed each second. Its own wall clock is set to a new date all the while. */
function watch(screens, seconds, random) {
  const flips = screens.map(() => []);
  for (let atMs = 0; atMs < seconds * 1000; atMs += STEP_MS) {
    vi.advanceTimersByTime(STEP_MS);
    if (atMs % 1000 === 0) vi.setSystemTime(random(2e9) * 1000);
    screens.forEach((screen, index) => {
      const second = Math.floor(screen.serverNowMs() / 1000);
      if (second !== flips[index].at(-1)?.second) flips[index].push({ second, atMs });
    });
  }
  return flips.map((each) => each.slice(1));
}

test("under jitter each second shows once and in order, and two screens flip within 100 ms", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(seed);
    const screens = [1, 2].map(() => connectLive({ baseUrl: "", WebSocket: jitterySocket(random) }));
    // From the first answer, once the first pings are done, and again when those have been forgotten.
    for (const [waitMs, mustAgree] of [
      [601, false],
      [0, true],
      [600_000, true],
    ]) {
      vi.advanceTimersByTime(waitMs);
      const [left, right] = watch(screens, 5, random);
      for (const flips of [left, right])
        expect(flips.map(({ second }, index) => second - index)).toEqual(flips.map(() => flips[0].second));
      const gapsMs = left.flatMap((flip) =>
        right.filter(({ second }) => second === flip.second).map(({ atMs }) => Math.abs(atMs - flip.atMs)),
      );
      expect(gapsMs.length).toBeGreaterThan(2);
      if (mustAgree) expect(Math.max(...gapsMs), `seed ${seed}`).toBeLessThanOrEqual(100);
    }
    for (const screen of screens) screen.close();
  }
});
