import { openTournament } from "../support/api.ts";
import { expect } from "./fixtures.ts";
import { ageBrowser } from "./old-browser.ts";
import { round, test } from "./tv-room.ts";

/** Runs in the page, so that the time a busy machine takes to ask it is left out: logs when each state first shows. */
function logStates() {
  for (const state of ["offline", "is-paused"]) {
    const timer = setInterval(() => {
      if (!document.querySelector(`.${state}`)) return;
      console.log(`${state} ${Date.now()}`);
      clearInterval(timer);
    }, 50);
  }
}

async function whenShown(tv, state) {
  const message = await tv.waitForEvent("console", (each) => each.text().startsWith(state));
  return Number(message.text().split(" ")[1]);
}

test("when packets vanish, a TV counts on, says so within 15 s and picks up a missed pause", async ({
  felt,
  wifi,
  hang,
}) => {
  const { id } = await openTournament(felt.api, {
    players: 2,
    settings: { levels: [round(100, 8), round(200)] },
  });
  const { tv, record } = await hang("Stage", { path: `${wifi.origin}/tv`, prepare: logStates });
  await felt.api.call("POST /tournaments/{id}/start", { id });
  await expect(tv.getByRole("timer")).toHaveText(/^00:0\d$/);

  const shownAtMs = whenShown(tv, "offline");
  const cutAtMs = Date.now();
  wifi.isDown = true;
  await expect(tv.locator(".stakes")).toHaveText("100 / 200");
  expect((await shownAtMs) - cutAtMs).toBeLessThan(15_000);
  await felt.api.call("POST /tournaments/{id}/clock/pause", { id });
  await expect.poll(record).toMatchObject({ link: "offline" });
  await expect(tv.locator(".heading")).not.toContainText("Paused");

  wifi.isDown = false;
  await expect(tv.locator(".heading")).toHaveText(/Paused.*Level 2/);
  await expect(tv.locator(".offline")).toBeHidden();
  await expect.poll(record).toMatchObject({ link: "socket" });
});

test("a TV from 2016 with no sockets is paired, stays listed and shows a pause within 2 s", async ({
  felt,
  hang,
}) => {
  const { id } = await openTournament(felt.api, { players: 2, start: true });
  const { tv, record } = await hang("Old", { prepare: [ageBrowser, logStates] });
  await expect(tv.locator(".name-sign")).toContainText("Old");
  await expect(tv.locator(".name-sign")).toBeHidden();

  const shownAtMs = whenShown(tv, "is-paused");
  await felt.api.call("POST /tournaments/{id}/clock/pause", { id });
  const pausedAtMs = Date.now();
  expect((await shownAtMs) - pausedAtMs).toBeLessThan(2000);
  await expect(tv.locator(".heading")).toContainText("Paused");

  for (let beat = 0; beat < 3; beat++) await tv.waitForResponse("**/screens/reports");
  expect(await record()).toMatchObject({
    link: "polling",
    health: { width: 1920, height: 1080, view: "clock" },
  });
});

test("an idle TV stays listed on under 60 bytes a second", async ({ felt, wifi, hang }) => {
  await openTournament(felt.api, { players: 2, start: true });
  const { tv, record } = await hang("Stage", { path: `${wifi.origin}/tv` });
  // Pairing's order to identify stands for 15 seconds, and its end is news.
  await tv.waitForTimeout(18_000);
  wifi.bytes = 0;
  await tv.waitForTimeout(30_000);
  expect(wifi.bytes / 30).toBeLessThan(60);
  expect(await record()).toMatchObject({ link: "socket", health: { roundTripMs: expect.any(Number) } });
});
