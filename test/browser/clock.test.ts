import { join } from "node:path";
import Database from "better-sqlite3";
import { openTournament } from "../support/api.ts";
import { button, checkScreen, goTo, setUpVenue, sheet } from "./console.ts";
import { notesOn, recordNotes, TUNES } from "./ears.ts";
import { expect, picture, test } from "./fixtures.ts";
import { fullChromium } from "./full-chromium.ts";

test.use(fullChromium());

const MINUTE = 60_000;
const round = (bigBlind, more = {}) => ({
  smallBlind: bigBlind / 2,
  bigBlind,
  durationSeconds: 1200,
  ...more,
});
const LEVELS = [
  round(200),
  round(400, { bbAnte: 400 }),
  { levelType: "break", durationSeconds: 900, chipUpDenominationValue: 25 },
  round(1000, { gameType: "Omaha Hi-Lo", limits: { smallBet: 1000, bigBet: 2000 } }),
  round(0, {
    gameType: "Razz",
    limits: { smallBet: 2000, bigBet: 4000 },
    stud: { ante: 300, bringIn: 600, completion: 2000 },
  }),
  round(4000),
  round(6000),
];

async function night({ api }, { start = true, ...settings } = {}) {
  await setUpVenue(api);
  const { id } = await openTournament(api, { players: 3, start, settings: { levels: LEVELS, ...settings } });
  return {
    read: () => api.call("GET /tournaments/{id}", { id }),
    move: (name, body = {}) => api.call(`POST /tournaments/{id}/clock/${name}`, { id, body }),
  };
}

const timer = (page) => page.getByRole("timer");
const main = (page) => page.getByRole("main");
const toasts = (page) => page.getByRole("region", { name: "Notifications" });
const inCopenhagen = (ms) =>
  new Date(ms).toLocaleTimeString("en-GB", { timeZone: "Europe/Copenhagen", timeStyle: "short" });

test("a phone moves the clock every way, and undoes a move", async ({ felt, open }) => {
  const { read } = await night(felt);
  const phone = await open("phone", "/", { token: felt.api.token });
  await button(phone, /^Pause, /).click();
  await button(phone, "+1 min").click();
  await expect(toasts(phone)).toContainText("Added 1 min to level 1");
  await picture(phone, "clock-overview");
  await phone.getByRole("link", { name: "Controls and schedule" }).click();

  await button(phone, "Deal talks").click();
  await expect(main(phone)).toContainText("Paused · Deal talks");
  await button(phone, "Set time").click();
  await phone.getByLabel("Minutes").fill("0");
  await button(phone, "Set the time").click();
  await expect(sheet(phone, "Time left in level 1")).toContainText("Leave at least one second.");
  await phone.getByLabel("Minutes").clear();
  await phone.keyboard.type("7:30");
  await button(phone, "Set the time").click();
  await expect(timer(phone)).toHaveText("07:30");
  await button(phone, "−1 min").click();
  await expect(toasts(phone)).toContainText("Took 1 min off");
  await button(phone, "Next level").click();
  await expect(toasts(phone)).toContainText("Moved on to level 2");
  await button(toasts(phone), "Undo").click();
  await expect(timer(phone)).toHaveText("06:30");

  await button(phone, "Break").click();
  await picture(phone, "clock-break-sheet");
  await button(sheet(phone, "Take a break"), "10 min").click();
  await expect(timer(phone)).toHaveText("10:00");
  await button(phone, "End break").click();
  await expect(timer(phone)).toHaveText("06:30");

  await button(phone, /Razz/).click();
  await picture(phone, "clock-jump");
  await button(phone, "Jump to level 4").click();
  await expect(main(phone)).toContainText(/20:00\s*Limits 2,000 \/ 4,000\s*Ante 300 · Bring-in 600/);
  await button(phone, "Previous level").click();
  await expect(phone.locator('[aria-current="step"]')).toContainText("Omaha Hi-Lo · Blinds 500 / 1,000");
  await button(phone, "Resume").click();
  await button(phone, "Shot clock").click();
  await expect(main(phone)).toContainText(/Shot clock [23]\d/);
  await checkScreen(phone, "clock-phone");
  await button(phone, "Stop the shot clock").click();
  await expect.poll(read).toMatchObject({ shotClock: null, clock: { state: "running", level: 3 } });
});

test("hotkeys work on any page, but not while typing, in a sheet or over a focused button", async ({
  felt,
  open,
}) => {
  const { read } = await night(felt);
  const laptop = await open("laptop", "/players", { token: felt.api.token });
  const keys = async (...names) => {
    for (const name of names) await laptop.keyboard.press(name);
  };
  await expect(button(laptop, /^Pause, /)).toBeVisible();
  await keys("Space");
  await expect(button(laptop, /^Resume, /)).toBeVisible();
  await keys("Shift+ArrowRight");
  await expect(toasts(laptop)).toContainText("Moved on to level 2");
  await keys("+");
  await expect(toasts(laptop)).toContainText("Added 1 min");
  await keys("z");
  await expect(toasts(laptop)).toContainText("Undone");

  await keys("ArrowRight");
  await main(laptop).locator("input").first().focus();
  await keys("p", "Space", "+", "Shift+ArrowLeft");
  await goTo(laptop, "Clock");
  await button(laptop, "Hotkeys").focus();
  await keys("Space");
  await expect(sheet(laptop, "Hotkeys")).toContainText("Next level");
  await picture(laptop, "clock-hotkeys");
  await keys("p", "-", "Escape");
  await expect(sheet(laptop, "Hotkeys")).toHaveCount(0);
  await checkScreen(laptop, "clock-laptop");
  expect((await read()).clock).toMatchObject({ state: "paused", level: 2, remainingMs: 20 * MINUTE });

  await keys("b");
  await expect(laptop.getByLabel("Another length")).toBeFocused();
  await keys("1", "2", "Enter");
  await expect(timer(laptop)).toHaveText(/^(12:00|11:\d\d)$/);
  await expect(laptop.getByRole("dialog")).toHaveCount(0);
  await keys("b");
  await expect(timer(laptop)).toHaveText(/^(20:00|19:\d\d)$/);
  await keys("?");
  await expect(sheet(laptop, "Hotkeys")).toBeVisible();
});

test("after a power cut every page asks which time to use, and one tap on resume does not answer", async ({
  felt,
  open,
}) => {
  const { read } = await night(felt);
  await felt.kill();
  const db = new Database(join(felt.dataDir, "felt.db"));
  db.prepare(
    `UPDATE meta SET value = json_set(value, '$.bootId', 'an earlier boot', '$.wallMs', value ->> 'wallMs' - ?)
     WHERE key = 'checkpoint'`,
  ).run(25 * MINUTE);
  db.close();
  await felt.start();

  const phone = await open("phone", "/tables", { token: felt.api.token });
  await expect(main(phone)).toContainText(/lost power or restarted 2[56] min ago/);
  await goTo(phone, "Overview");
  await expect(button(phone, /^Play stopped: level 1, (20:00|19:5\d)/)).toBeVisible();
  await picture(phone, "clock-power-cut");
  await button(phone, /^Resume, /).click();
  const question = sheet(phone, /^The clock stopped at/);
  await expect(question).toBeVisible();
  await picture(phone, "clock-power-cut-sheet");
  expect((await read()).clock.state).toBe("paused");
  await button(question, /^Play went on: level 2, 1[34]:/).click();
  await expect(phone.getByText(/The clock stopped at/)).toHaveCount(0);
  expect((await read()).clock).toMatchObject({ state: "running", level: 2 });
});

test("each cue sounds once, and a frozen tab catches up with no backlog of sounds", async ({
  felt,
  open,
}) => {
  const brief = { durationSeconds: 1 };
  const levels = [round(200), round(400), round(600, brief), round(800), round(1000)];
  const { read, move } = await night(felt, { levels, clock: { warningSeconds: [60, 2] } });
  const laptop = await open("laptop", "/clock", { token: felt.api.token });
  await laptop.evaluate(recordNotes);
  const notes = () => notesOn(laptop);
  const { warning, level } = TUNES;
  await laptop.getByRole("switch", { name: "Sound on this device" }).check();
  await expect.poll(notes).toEqual(warning);

  await move("set-time", { seconds: 60 });
  await expect(laptop.locator('[data-warning="60"]')).toBeVisible();
  await move("pause");
  await move("resume");
  await move("set-time", { seconds: 2 });
  await expect(main(laptop)).toContainText("Level 2");
  const heard = [warning, warning, warning, level].flat();
  expect(await notes()).toEqual(heard);

  const devtools = await laptop.context().newCDPSession(laptop);
  await devtools.send("Debugger.enable");
  await devtools.send("Debugger.pause");
  await move("set-time", { seconds: 1 });
  await expect.poll(async () => (await read()).clock, { intervals: [200] }).toMatchObject({ level: 4 });
  await new Promise((resolve) => setTimeout(resolve, 3000));
  await devtools.send("Debugger.disable");
  await expect(main(laptop)).toContainText(/Level 4.*19:[345]\d/s);
  expect(await notes()).toEqual(heard);

  await laptop.evaluate(() => window.audio.suspend());
  await expect(main(laptop)).toContainText("The browser has blocked the sound");
  await move("next");
  await expect(main(laptop)).toContainText("Level 5");
  await picture(laptop, "clock-sound-blocked");
  await timer(laptop).click();
  await expect(main(laptop)).not.toContainText("blocked the sound");
  expect(await notes()).toEqual(heard);
});

test("a phone in New York sets the start and says when a break ends in the venue's time", async ({
  felt,
  open,
}) => {
  const { read, move } = await night(felt, { start: false });
  const phone = await open("phone", "/clock", { token: felt.api.token, timezoneId: "America/New_York" });
  const dueMs = Math.floor(Date.now() / MINUTE + 30) * MINUTE;
  await button(phone, "Set a start time").click();
  await phone.getByLabel("Time", { exact: true }).fill(inCopenhagen(dueMs));
  await phone
    .getByLabel("Day")
    .fill(new Date(dueMs).toLocaleDateString("sv", { timeZone: "Europe/Copenhagen" }));
  await phone.getByRole("switch", { name: "Start by itself" }).check();
  await picture(phone, "clock-start-sheet");
  await button(phone, "Save").click();
  await expect(main(phone)).toContainText(`Starts by itself at ${inCopenhagen(dueMs)}`);
  await expect(timer(phone)).toHaveText(/^2[789]:\d\d$/);
  // Read several times: a time that falls on the minute must hold still.
  const breakRow = phone.getByRole("listitem").filter({ hasText: "Break" });
  for (let reading = 0; reading < 6; reading++) {
    expect(await breakRow.textContent()).toContain(inCopenhagen(dueMs + 40 * MINUTE));
    await phone.waitForTimeout(250);
  }
  expect((await read()).settings).toMatchObject({
    startsAt: new Date(dueMs).toISOString(),
    clock: { startsByItself: true },
  });
  await picture(phone, "clock-before-start");

  await button(phone, "Start the clock").click();
  await expect(button(phone, "Pause")).toBeVisible();
  const beforeMs = Date.now();
  await move("jump", { position: 2 });
  const backAt = [beforeMs - 1000, Date.now() + 1000].map((ms) => inCopenhagen(ms + 15 * MINUTE)).join("|");
  await goTo(phone, "Overview");
  await expect(main(phone)).toContainText(new RegExp(`Back at (${backAt})\\s*Colour up the 25 chips`));
  await picture(phone, "clock-on-break");
});

test("the director is warned before the levels run out, and the last one repeats with no break promised", async ({
  felt,
  open,
}) => {
  const { move } = await night(felt);
  const phone = await open("phone", "/", { token: felt.api.token });
  await expect(main(phone)).toContainText("Break in");
  const addLevels = phone.getByRole("link", { name: "Add levels" });
  await expect(addLevels).toHaveCount(0);
  await move("jump", { level: 4 });
  await expect(main(phone)).toContainText(/The levels run out at \d\d:\d\d/);
  await expect(addLevels).toHaveAttribute("href", "/settings?section=levels");
  await picture(phone, "clock-running-out");

  await move("jump", { level: 6 });
  await move("set-time", { seconds: 1 });
  await expect(main(phone)).toContainText("The levels have run out");
  await expect(main(phone)).toContainText(
    /Level 6.*(20:00|19:\d\d)\s*3,000 \/ 6,000.*Last level: it repeats/s,
  );
  await expect(main(phone)).not.toContainText("Break in");
});
