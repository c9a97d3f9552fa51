import { openTournament } from "../support/api.ts";
import { expect, picture } from "./fixtures.ts";
import { screensOf, test } from "./tv-room.ts";

const slide = (view, when = "always") => ({ view, seconds: 5, when });
const welcome = { headline: "Good evening", message: "" };

/** Runs in the page: when the welcome came and went, by the machine's clock. */
function recordTurns() {
  window.turns = [];
  new MutationObserver(() => {
    const isWelcome = document.body?.textContent.includes("Good evening");
    if (isWelcome !== window.turns.at(-1)?.isWelcome) window.turns.push({ isWelcome, atMs: Date.now() });
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test("screens turn their slides together, past those with nothing to show", async ({ felt, hang }) => {
  await openTournament(felt.api, { players: 2, start: true });
  const slides = [slide("clock"), slide("movement"), slide("prizes", "break"), slide("welcome")];
  const options = { settings: { slides, welcome }, prepare: recordTurns };
  const screens = [await hang("Left", options), await hang("Right", options)];
  const fromMs = Date.now() + 2000;
  const turnsOn = async ({ tv }) =>
    (await tv.evaluate(() => window.turns)).filter(({ atMs }) => atMs > fromMs);
  await expect.poll(async () => (await turnsOn(screens[1])).length, { timeout: 40_000 }).toBeGreaterThan(4);

  const [left, right] = await Promise.all(screens.map(turnsOn));
  for (const index of [1, 2, 3]) {
    const { isWelcome, atMs } = left[index];
    expect(Math.round((atMs - left[index - 1].atMs) / 5000)).toBe(1);
    expect(right.find((turn) => Math.abs(turn.atMs - atMs) < 1000)).toMatchObject({ isWelcome });
  }
});

test("a slide follows its condition, a lock holds, and an override ends on time with the venue down", async ({
  felt,
  hang,
}) => {
  const { id } = await openTournament(felt.api, { players: 2, start: true });
  const { tv, record, set } = await hang("Stage", {
    settings: { slides: [slide("welcome", "break")], welcome },
  });
  const [greeting, stakes] = [tv.getByText("Good evening"), tv.locator(".stakes")];
  await expect(stakes).toBeVisible();
  await felt.api.call("POST /tournaments/{id}/clock/break", { id, body: { minutes: 5 } });
  await expect(greeting).toBeVisible();
  await expect.poll(record).toMatchObject({ health: { view: "welcome" } });
  await set({ lock: "clock" });
  await expect(greeting).toBeHidden();
  await felt.api.call("POST /tournaments/{id}/clock/break/end", { id });
  await set({ lock: null });

  await felt.api.call("POST /screens/override", { body: { view: "welcome", seconds: 8 } });
  await expect(greeting).toBeVisible();
  await felt.kill();
  await expect(greeting).toBeHidden();
  await expect(stakes).toBeVisible();
});

test("a screen keeps to the tournament that the console gave it", async ({ felt, hang }) => {
  const side = await openTournament(felt.api, { name: "Side event", players: 2 });
  await openTournament(felt.api, { name: "Main event", players: 2, start: true });
  const { tv, set } = await hang("Stage");
  await expect(tv.locator(".title")).toHaveText("Main event");
  await set({ tournamentId: side.id });
  await expect(tv.locator(".title")).toHaveText("Side event");
  await set({ tournamentId: null });
  await expect(tv.locator(".title")).toHaveText("Main event");
});

test("a preview draws a sample until a tournament is on, and is no screen of the venue's", async ({
  felt,
  open,
}) => {
  const tv = await open("tv", "/tv?preview");
  const wish = (message) =>
    tv.evaluate((data) => postMessage({ type: "felt-preview", ...data }, "*"), message);
  await expect(tv.locator(".stakes")).toHaveText("600 / 1,200");
  for (const [view, words] of Object.entries({
    rankings: "Carmen",
    seating: "Carmen",
    finalTable: "Carmen",
    movement: "Carmen",
    schedule: "1,600",
    prizes: "800",
    bracket: "Carmen",
    lobby: "Friday Deepstack",
    upcoming: "Saturday Turbo",
    welcome: "Good evening",
    clock: "600 / 1,200",
  })) {
    await wish({ view, settings: { welcome, playsSound: true } });
    await expect(tv.locator(".screen"), view).toContainText(words);
    await picture(tv, `tv-preview-${view}`);
  }
  await openTournament(felt.api, { players: 2, start: true });
  await expect(tv.locator(".title")).toHaveText("Tuesday");
  expect(await tv.evaluate(() => [localStorage.length, document.cookie])).toEqual([0, ""]);
  expect(await screensOf(felt)).toEqual({ items: [], waiting: [] });
});
