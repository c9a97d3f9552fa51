import { openTournament } from "../support/api.ts";
import { expect, picture, test } from "./fixtures.ts";

const MINUTE = 60_000;
const round = (bigBlind) => ({ smallBlind: bigBlind / 2, bigBlind, durationSeconds: 20 * 60 });
const levels = [
  round(100),
  round(200),
  round(400),
  { levelType: "break", durationSeconds: 15 * 60 },
  round(800),
];

async function startWithTv({ felt, open }, settings = {}, device = {}) {
  const { id } = await openTournament(felt.api, {
    players: 2,
    start: true,
    settings: { levels, ...settings },
  });
  const act = (path, body = {}) => felt.api.call(`POST /tournaments/{id}/${path}`, { id, body });
  return { id, act, tv: await open("tv", "/tv", device) };
}

/** Cuts a TV off from the venue and stops its time, which from then on only `tv.clock` moves. */
async function takeOverTime(felt, tv) {
  await tv.clock.install();
  await tv.reload();
  await expect(tv.getByRole("timer")).toBeVisible();
  await felt.kill();
  await expect(tv.getByRole("status")).toBeVisible();
  await tv.clock.pauseAt((await tv.evaluate(() => Date.now())) + 30_000);
}

async function secondsShown(tv) {
  const [minutes, seconds] = (await tv.getByRole("timer").textContent()).split(":").map(Number);
  return minutes * 60 + seconds;
}

/** Freezes the page until its timer would read `seconds`, `rowsMs` of schedule further on. */
async function freezeUntil(tv, seconds, rowsMs = 0) {
  await tv.clock.fastForward(((await secondsShown(tv)) - seconds) * 1000 + rowsMs);
}

test("a TV frozen across two level changes shows the right level and time at once", async ({
  felt,
  open,
}) => {
  const { tv } = await startWithTv({ felt, open });
  await takeOverTime(felt, tv);
  await freezeUntil(tv, 15 * 60);
  await tv.clock.fastForward(47 * MINUTE);
  // Read once, with time still stopped: a second drawing cannot put it right.
  expect(await tv.locator(".centre").textContent()).toMatch(/^Level 3.*08:00.*200 \/ 400/);
});

test("a TV announces each warning in words, and drops it with the level", async ({ felt, open }) => {
  const { tv } = await startWithTv({ felt, open }, { clock: { warningSeconds: [300, 30] } });
  await takeOverTime(felt, tv);
  for (const [seconds, words, banners] of [
    [301, /Hold/, 0],
    [300, /Last 5 minutes$/, 1],
    [295, /Last 5 minutes$/, 0],
    [30, /Last 30 seconds$/, 1],
    [0, /^Level 2.*Hold/, 0],
  ]) {
    await freezeUntil(tv, seconds);
    await expect(tv.locator(".heading")).toHaveText(words);
    await expect(tv.locator(".is-new-warning")).toHaveCount(banners);
  }
});

test("when the levels run out, the last repeats and no further break is promised", async ({ felt, open }) => {
  const { tv } = await startWithTv({ felt, open });
  await takeOverTime(felt, tv);
  await expect(tv.locator(".counts")).toContainText("Break in");
  await freezeUntil(tv, 30, (20 + 20 + 15 + 20) * MINUTE);
  for (const turn of ["the last level", "its repeat"]) {
    await expect(tv.locator(".centre"), turn).toHaveText(/^Level 4.*00:30.*400 \/ 800$/);
    await expect(tv.locator(".screen")).not.toContainText(/Break|Next|Last minute/);
    await tv.clock.fastForward(20 * MINUTE);
  }
});

test("a TV in New York says when play is back in the venue's time", async ({ felt, open }) => {
  await felt.api.call("PATCH /venue", { body: { timeZone: "Africa/Lagos", locale: "en-GB" } });
  const { act, tv } = await startWithTv(
    { felt, open },
    {},
    { timezoneId: "America/New_York", locale: "en-US" },
  );
  const { clock } = await act("clock/jump", { position: 3 });
  const { serverTimeMs, wallTimeMs } = await felt.api.call("GET /views", { query: {} });
  const backMs = wallTimeMs - serverTimeMs + clock.serverTimeMs + clock.remainingMs;
  // Lagos is an hour ahead of UTC all year. The break may end on the very turn of a minute.
  const times = [-50, 50].map((ms) => new Date(backMs + ms + 60 * MINUTE).toISOString().slice(11, 16));
  await expect(tv.locator(".heading")).toHaveText(new RegExp(`^Break.*Back at (${times.join("|")})$`));
});

test("a TV shows why play is paused, a shot clock that runs out, and an unscheduled break", async ({
  felt,
  open,
}) => {
  const { act, tv } = await startWithTv({ felt, open });
  await act("clock/pause", { reason: "ruling" });
  await expect(tv.locator(".centre")).toHaveText(/^Paused.*Floor ruling.*Level 1/);
  await act("clock/set-time", { seconds: 754 });

  await act("shot-clock/start", { seconds: 5 });
  await expect(tv.locator(".seconds")).toHaveText(/^[1-5]$/);
  await expect(tv.locator(".seconds")).toHaveText("Time");
  await act("shot-clock/start", { seconds: 600 });
  await expect(tv.locator(".seconds")).toHaveText(/^9:[45]\d$/);
  await picture(tv, "tv-shot-clock-paused");
  await act("shot-clock/stop");
  await expect(tv.locator(".prizes")).toBeVisible();

  await act("clock/resume");
  await act("clock/break", { minutes: 10 });
  await expect(tv.locator(".is-break .centre")).toHaveText(
    /Back at .*09:\d\d.*Level 1 resumes with 12:\d\d left/,
  );
  await act("clock/break/end");
  await expect(tv.locator(".centre")).toHaveText(/^Level 1.*12:\d\d.*Next.100 \/ 200/);
});

test("a TV counts down to the start, then says that it is near", async ({ felt, open }) => {
  const startsAt = new Date(Date.now() + 30 * MINUTE).toISOString();
  await openTournament(felt.api, { settings: { startsAt } });
  const tv = await open("tv", "/tv");
  await expect(tv.locator(".centre")).toHaveText(/^Registration open.*Starts at .*29:\d\dBuy-in/);
  await takeOverTime(felt, tv);
  await freezeUntil(tv, 2);
  await tv.clock.runFor(1000);
  await expect(tv.getByRole("timer")).toHaveText("00:01");
  await tv.clock.runFor(1000);
  await expect(tv.locator(".heading")).toContainText("Starting soon");
  await expect(tv.getByRole("timer")).toBeHidden();
});
