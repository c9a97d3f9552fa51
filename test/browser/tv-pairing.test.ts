import { openTournament } from "../support/api.ts";
import { notesOn, recordNotes } from "./ears.ts";
import { expect, picture } from "./fixtures.ts";
import { fullChromium } from "./full-chromium.ts";
import { screensOf, test } from "./tv-room.ts";

test.use(fullChromium());

/** Runs in the page. */
function forbidLocalStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    },
  });
}

test("a TV is paired by its code with no log-in, and can change nothing and read no contact details", async ({
  felt,
  open,
}) => {
  const { id } = await openTournament(felt.api, { players: 2, start: true });
  const player = await felt.api.call("POST /players", {
    body: { name: "Ann Lee", email: "ann@example.com" },
  });
  await felt.api.call("POST /tournaments/{id}/entries", { id, body: { playerId: player.id } });
  const tv = await open("tv", "about:blank");
  const frames = [];
  tv.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  await tv.addInitScript(recordNotes);
  await tv.goto("/tv");
  await expect.poll(async () => (await screensOf(felt)).waiting).toHaveLength(1);
  const [{ code }] = (await screensOf(felt)).waiting;
  const shownCode = new RegExp([...code].join("\\s*"));
  await expect(tv.locator(".screen")).toContainText(shownCode);
  await tv.keyboard.press("Enter");
  await felt.api.call("POST /tournaments/{id}/clock/next", { id });
  await expect(tv.locator(".heading")).toContainText("Level 2");
  await tv.waitForTimeout(500);
  expect(await notesOn(tv)).toEqual([]);

  const phone = await open("phone", "/screens", { token: felt.api.token });
  await phone.getByRole("button", { name: new RegExp(`^${code}`) }).click();
  await expect(tv.locator(".name-sign")).toContainText("TV 1");
  await picture(tv, "tv-identify");
  await expect(tv.locator(".screen")).not.toContainText(shownCode);

  const statuses = await tv.evaluate(
    (calls) => {
      const headers = { authorization: `Bearer ${localStorage.getItem("felt.screenKey")}` };
      const asked = calls.flatMap(([method, path]) =>
        [{}, headers].map((each) => fetch(`/api/v1${path}`, { method, headers: each })),
      );
      return Promise.all(asked).then((answers) => answers.map(({ status }) => status));
    },
    [
      ["POST", `/tournaments/${id}/clock/pause`],
      ["GET", `/players/${player.id}`],
      ["GET", "/screens"],
    ],
  );
  expect(statuses).toEqual(Array(6).fill(401));
  expect(frames.join()).toContain("Tuesday");
  expect(frames.join()).not.toContain("ann@example.com");
});

for (const [fate, prepare, keeps] of [
  ["its localStorage is wiped", undefined, "cookies"],
  ["its cookies are wiped", undefined, "origins"],
  ["localStorage is forbidden", forbidLocalStorage, "cookies"],
]) {
  test(`a TV is still paired after a power cycle when ${fate}`, async ({ felt, open, hang }) => {
    const { tv, record } = await hang("Stage", { prepare });
    await expect(tv.locator(".name-sign")).toBeVisible();
    // A cookie with no end date would go with the power.
    const cookies = (await tv.context().cookies()).filter(({ expires }) => expires > Date.now() / 1000 + 3e7);
    const kept = keeps === "cookies" ? { cookies } : { origins: (await tv.context().storageState()).origins };
    await tv.close();
    await expect.poll(record).toMatchObject({ link: "offline" });

    const again = await open("tv", "about:blank", { storageState: { cookies: [], origins: [], ...kept } });
    if (prepare) await again.addInitScript(prepare);
    await again.goto("/tv");
    await expect.poll(record).toMatchObject({ link: "socket" });
    expect((await screensOf(felt)).waiting).toEqual([]);
  });
}

test("a kiosk gives its key in the address, and a reboot is left to it", async ({ open, hang }) => {
  const path = "/tv#key=0123456789abcdefghijklmnop&kiosk";
  const { tv, record, order } = await hang("Kiosk", { path });
  expect((await record()).health).toMatchObject({ isKiosk: true, maySleep: false });
  await order("reboot");
  await tv.close();
  await expect.poll(record).toMatchObject({ link: "offline" });
  await open("tv", path);
  await expect.poll(record).toMatchObject({ link: "socket" });
});

test("on plain HTTP a TV works, and the console warns that it may sleep", async ({ felt, open, hang }) => {
  await openTournament(felt.api, { players: 2, start: true });
  const { tv, record } = await hang("Stage");
  expect(await tv.evaluate(() => [isSecureContext, "wakeLock" in navigator])).toEqual([false, false]);
  await expect(tv.getByRole("timer")).toHaveText(/^1\d:\d\d$/);
  expect(await record()).toMatchObject({ link: "socket", health: { maySleep: true } });
  const laptop = await open("laptop", "/screens", { token: felt.api.token });
  await expect(laptop.getByText("Stage may sleep")).toBeVisible();
});

test("on a secure origin a TV holds a wake lock", async ({ felt, open }) => {
  const tv = await open("tv", "about:blank");
  await tv.context().grantPermissions(["screen-wake-lock"]);
  await tv.route("https://felt.test/**", async (route) => {
    const url = route.request().url().replace("https://felt.test", felt.url);
    await route.fulfill({
      response: await route.fetch({ url, headers: { "content-type": "application/json" } }),
    });
  });
  await tv.goto("https://felt.test/tv");
  await expect.poll(() => screensOf(felt)).toMatchObject({ waiting: [{ health: { maySleep: false } }] });
});

test("an order is carried out once, though it still stands after a reload", async ({ hang }) => {
  const { tv, order } = await hang("Stage", { settings: { playsSound: false } });
  const sign = tv.locator(".name-sign");
  await expect(sign).toHaveText("This screen isStage");
  await expect(sign).toBeHidden();
  await order("identify");
  await expect(sign).toBeVisible();

  let loads = 0;
  tv.on("load", () => loads++);
  await order("reload");
  await expect.poll(() => loads).toBe(1);
  await expect(tv.locator(".poster-name")).toBeVisible();
  await tv.waitForTimeout(3000);
  expect(loads).toBe(1);
});
