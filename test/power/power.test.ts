// CUTS=n cuts the power n times, in nights of twenty. SEED=n is the seed of the first night.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { diceFrom } from "#test/simulation/dice.ts";
import { spawnFelt } from "#test/support/process.ts";
import { newBox } from "./box.ts";
import { openDesk } from "./desk.ts";

const [CUTS, SEED] = [Number(process.env.CUTS ?? 4), Number(process.env.SEED ?? 1)];
const CUTS_A_NIGHT = 20;
const nights = Array.from({ length: Math.ceil(CUTS / CUTS_A_NIGHT) }, (_, index) => ({
  seed: SEED + index,
  cuts: Math.min(CUTS_A_NIGHT, CUTS - index * CUTS_A_NIGHT),
}));

const tally = { cuts: 0, acknowledged: 0, unansweredAndKept: 0, unansweredAndGone: 0, worstClockLossMs: 0 };
afterAll(() => console.log(tally));

async function openNight(seed, env) {
  const [box, dice] = [newBox(), diceFrom(seed)];
  onTestFinished(box.remove, 60_000);
  return { box, dice, desk: await openDesk(await box.switchOn(env), dice) };
}

/** The cut comes a moment after the last command is sent: before its commit, in it, or after it. */
async function playUntilCut({ box, dice, desk }, { commands, paceMs }, stopwatch) {
  const sent = [];
  for (let left = commands; left > 0; left--) {
    sent.push(desk.nextCommand());
    expect(await desk.send(sent.at(-1)), "Felt stopped before the cut").not.toBeNull();
    await sleep(paceMs);
  }
  sent.push(desk.nextCommand());
  const answer = desk.send(sent.at(-1));
  await sleep(dice.between(0, 15));
  const cut = box.cutPower();
  const playedMs = stopwatch();
  await Promise.all([cut, answer]);
  return { sent, playedMs };
}

test.each(nights)(
  "seed $seed: after each of $cuts cuts all that was acknowledged is there, once, and the clock waits",
  { timeout: CUTS_A_NIGHT * 60_000 },
  async ({ seed, cuts }) => {
    const night = await openNight(seed);
    const { box, dice, desk } = night;
    for (let cut = 0; cut < cuts; cut++) {
      const stopwatch = await desk.runClock(cut === 0 ? "start" : "clock/resume");
      // Some spells are long enough to lose more than 5 s, if the checkpoints were too far apart.
      const spell =
        cut % 5 === 0
          ? { commands: dice.between(10, 14), paceMs: 500 }
          : { commands: dice.between(1, 12), paceMs: 20 };
      const { sent, playedMs } = await playUntilCut(night, spell, stopwatch);
      desk.moveTo(await box.switchOn());

      const clock = await desk.clock();
      expect(clock.state, `cut ${cut}`).toBe("paused");
      expect(Math.abs(playedMs - clock.playedMs), `the clock, after cut ${cut}`).toBeLessThanOrEqual(5000);

      const answered = sent.filter(({ reply }) => reply);
      const [held, booked] = [await desk.held(), desk.booked()];
      const isKept = !isDeepStrictEqual(held, booked);
      for (const again of sent.slice(-2)) expect(await desk.send(again)).not.toBeNull();
      // Before the repeat it held the books without the unanswered command, or with the whole of it.
      if (isKept) expect(held, `after cut ${cut}`).toEqual(desk.booked());
      expect(await desk.held(), `after cut ${cut} and the repeats`).toEqual(desk.booked());

      tally.cuts++;
      tally.acknowledged += answered.length;
      if (answered.length < sent.length) tally[isKept ? "unansweredAndKept" : "unansweredAndGone"]++;
      tally.worstClockLossMs = Math.max(tally.worstClockLossMs, Math.round(playedMs - clock.playedMs));
    }
    expect(await spawnFelt(["verify"], { DATA_DIR: box.dataDir }).exited).toMatchObject({
      code: 0,
      stderr: "",
    });
    if (nights.length > 1) console.log(`${tally.cuts} of ${CUTS} cuts`);
  },
);

test("the control: with synchronous=OFF, the same cut loses what was acknowledged", async () => {
  const night = await openNight(SEED, {
    NODE_OPTIONS: `--import=${new URL("never-flush.js", import.meta.url)}`,
  });
  const { box, desk } = night;
  const stopwatch = await desk.runClock("start");
  // Or there would be no venue left to ask.
  box.flush();
  await playUntilCut(night, { commands: 12, paceMs: 20 }, stopwatch);
  desk.moveTo(await box.switchOn());

  const [held, booked] = [await desk.held(), desk.booked()];
  const lost = ["players", "receipts"].flatMap((list) =>
    booked[list].filter((row) => !held[list].includes(row)),
  );
  console.log(`The control lost ${lost.length} acknowledged players and sales.`);
  expect(lost).not.toEqual([]);
});
