import { openTournament } from "../support/api.ts";
import { notesOn, TUNES } from "./ears.ts";
import { expect, picture } from "./fixtures.ts";
import { fullChromium } from "./full-chromium.ts";
import { round, test } from "./tv-room.ts";

test.use(fullChromium());

const levels = [round(100), round(200), { levelType: "break", durationSeconds: 600 }, round(400), round(800)];

async function night({ api }) {
  const settings = { levels, clock: { warningSeconds: [60] } };
  const { id } = await openTournament(api, { players: 2, start: true, settings });
  return (path, body = {}) => api.call(`POST /tournaments/{id}/${path}`, { id, body });
}

async function allowSound({ tv, record }) {
  await expect.poll(record).toMatchObject({ health: { isSoundBlocked: true } });
  await tv.keyboard.press("Enter");
  await expect.poll(record).toMatchObject({ health: { isSoundBlocked: false } });
}

test("blocked sound is said on the TV and the console, and one key clears it with no backlog", async ({
  felt,
  open,
  hang,
}) => {
  const act = await night(felt);
  const screen = await hang("Stage");
  const { tv, record, order } = screen;
  await expect.poll(record).toMatchObject({ health: { isSoundBlocked: true } });
  const laptop = await open("laptop", "/screens", { token: felt.api.token });
  await expect(laptop.getByText("Sound is blocked on Stage")).toBeVisible();
  await expect(tv.getByRole("alert")).toHaveText(/Sound is blocked.*Press OK/);
  await act("clock/next");
  await expect(tv.locator(".stakes")).toHaveText("100 / 200");
  await expect(tv.locator(".name-sign")).toBeHidden();
  await picture(tv, "tv-sound-blocked");
  // The TV looks for cues ten times a second, and until it has, this one is news. A page's timers fire in order.
  await tv.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));

  await allowSound(screen);
  await expect(tv.getByRole("alert")).toBeHidden();
  await expect(laptop.getByText("Sound is blocked")).toBeHidden();
  expect(await notesOn(tv)).toEqual([]);

  await order("testSound");
  await expect(tv.getByRole("alert")).toHaveText("Sound test");
  await expect.poll(() => notesOn(tv)).toEqual(TUNES.level);
  await picture(tv, "tv-sound-test");
});

test("of three screens in a room, one reconnecting, a level change sounds once", async ({
  felt,
  wifi,
  hang,
}) => {
  const act = await night(felt);
  const loud = await hang("Stage", { path: `${wifi.origin}/tv` });
  await allowSound(loud);
  const room = [loud.tv, (await hang("Bar")).tv, (await hang("Door")).tv];
  for (const tv of room) await tv.keyboard.press("Enter");
  const heard = () => Promise.all(room.map(notesOn));
  const shows = (stakes) => Promise.all(room.map((tv) => expect(tv.locator(".stakes")).toHaveText(stakes)));

  await act("clock/pause");
  await act("clock/set-time", { seconds: 5 });
  await expect(loud.tv.getByRole("timer")).toHaveText("00:05");
  await act("clock/resume");
  await expect(loud.tv.locator(".heading")).not.toContainText("Paused");
  await expect.poll(heard).toEqual([TUNES.level, [], []]);
  wifi.drop();
  await loud.tv.waitForEvent("websocket");
  await shows("100 / 200");

  // What happens while it is away is old news when it returns.
  wifi.isDown = true;
  await expect(loud.tv.locator(".offline")).toBeVisible({ timeout: 30_000 });
  await act("clock/jump", { position: 3 });
  wifi.isDown = false;
  wifi.drop();
  await shows("200 / 400");
  await loud.tv.waitForTimeout(3000);
  expect(await heard()).toEqual([TUNES.level, [], []]);
});

test("a TV sounds warnings, breaks and the shot clock on any view, offline too", async ({ felt, hang }) => {
  const act = await night(felt);
  const screen = await hang("Stage", { settings: { lock: "welcome" } });
  await allowSound(screen);
  const expected = [];
  const hears = (...tunes) => {
    expected.push(...tunes.flat());
    return expect.poll(() => notesOn(screen.tv)).toEqual(expected);
  };

  await act("clock/set-time", { seconds: 61 });
  await hears(TUNES.warning);
  await act("clock/jump", { position: 2 });
  await hears(TUNES.break);
  await act("clock/next");
  await hears(TUNES.level);
  await act("shot-clock/start", { seconds: 9 });
  await screen.tv.waitForTimeout(1000);
  await felt.kill();
  await hears(...Array(5).fill(TUNES.shotTick), TUNES.shotTime);
});
