import { ADMIN_PIN, logIn, openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

/** The next write to this path arrives but its answer is lost, and then nothing gets through. Returns the way to mend it. */
async function loseAnswer(page, felt, path) {
  let isDown = false;
  await page.route("**/api/v1/**", async (route) => {
    const request = route.request();
    if (isDown) return route.abort();
    if (request.method() !== "POST" || !request.url().endsWith(path)) return route.continue();
    isDown = true;
    const url = request.url().replace(felt.origin, felt.url);
    await route.fetch({ url, headers: { ...request.headers(), origin: felt.url } });
    await route.abort();
  });
  return () => page.unrouteAll();
}

async function typePin(page, name, pin) {
  await button(page, name).click();
  await expect(page.getByLabel("PIN")).toBeFocused();
  await page.keyboard.type(`${pin}\n`);
}

test("half-filled forms outlast a dropped link, and an ended log-in for the same operator alone", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  await openTournament(api);
  await api.call("POST /operators", { body: { name: "Sam", role: "floor", pin: "7391" } });
  const { token } = await logIn(felt.url);
  const forms = [
    ["/tournaments/new", /^Sit/, "Players to fill it", "7"],
    ["/venue", null, "Round prizes to", "5"],
    ["/settings", null, "Name", "Wednesday"],
    ["/directory", /^Add/, "Nickname", "Mik"],
  ];
  const fields = [];
  for (const [path, opener, label, text] of forms) {
    const page = await open("phone", path, { token });
    if (opener) await button(page, opener).first().click();
    const field = page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.blur();
    fields.push({ page, field, typed: await field.inputValue() });
  }

  await felt.kill();
  for (const { page } of fields) await expect(page.getByText("Offline since")).toBeVisible();
  const reloaded = fields[0].page.waitForResponse(/tournament-templates\?/);
  await felt.start();
  await reloaded;
  for (const { page, field, typed } of fields) {
    await expect(page.getByText("Offline since")).toBeHidden();
    await expect(field).toHaveValue(typed);
  }

  await fetch(`${felt.url}/api/v1/auth/logout`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
  });
  const [, , other, same] = fields;
  await expect(sheet(same.page, "Log in again")).toBeVisible();
  await expect(same.field).toBeHidden();
  await checkScreen(same.page, "log-in-again");
  await same.page.keyboard.press("Escape");
  await typePin(same.page, "Admin", ADMIN_PIN);
  await expect(same.field).toBeVisible();
  await expect(same.field).toHaveValue("Mik");
  await sheet(same.page, "Add a player").getByLabel("Name", { exact: true }).fill("Mike");
  await same.page.keyboard.press("Enter");
  await expect.poll(() => api.all("GET /players")).toMatchObject([{ name: "Mike", nickname: "Mik" }]);

  await typePin(other.page, "Sam", "7391");
  await expect(other.field).toHaveValue("Tuesday");
});

test("a second tap after a lost answer makes no second tournament, newcomer or sale", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const phone = await open("phone", "/tournaments/new", { token: api.token });

  let mend = await loseAnswer(phone, felt, "/tournaments");
  await button(phone, "Open the desk").click();
  await expect(phone.getByText("Waiting for Felt")).toBeVisible();
  await picture(phone, "waiting-for-felt");
  await expect(phone.getByText("Felt did not answer")).toBeVisible();
  await mend();
  // The first try has furnished the room, so the form now sends other tables.
  await button(phone, "Open the desk").click();
  await expect(phone.getByText("Your first try did arrive")).toBeVisible();
  await picture(phone, "first-try-arrived");
  expect(await api.all("GET /tournaments")).toHaveLength(1);

  await phone.getByRole("link", { name: "Overview" }).click();
  await button(phone, "Buy in").click();
  await phone.getByLabel("Player's name").fill("Mike");
  const row = button(sheet(phone, "Buy in"), /^Mike/);
  await expect(row).toBeVisible();
  await phone.waitForLoadState("networkidle");
  // The list must not learn of him either, as it would not with the link down.
  mend = await loseAnswer(phone, felt, "/entries");
  await phone.route(/\/players\?/, (route) => route.abort());
  await row.click();
  await expect(phone.getByLabel("Notifications")).toContainText("Felt did not answer");
  await mend();
  await phone.route(/\/players\?/, (route) => route.abort());
  await row.click();
  await expect(button(sheet(phone, "Buy in"), "Undo this sale")).toBeVisible();
  expect(await api.all("GET /players")).toHaveLength(1);
  const [{ id }] = await api.all("GET /tournaments");
  expect(await api.all("GET /tournaments/{id}/entries", { id })).toHaveLength(1);
});
