import { readFileSync } from "node:fs";
import { clientOf, synced } from "../core/support/process.ts";
import { openLeague, playNight } from "../support/history.ts";
import { tiny } from "../support/images.ts";
import { pinOf } from "../support/portal.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { test } from "./core.ts";
import { expect, picture } from "./fixtures.ts";
import { fullChromium } from "./full-chromium.ts";

const [NAME, PASSWORD] = ["Søren Lindqvist", "river card nine"];

// The venue sends the phone to the address that Core gives itself.
test.use(fullChromium());

async function check(page, name) {
  await checkScreen(page, name);
  await picture(page, `${name}-whole`, { fullPage: true });
}

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

test("a player links a new Felt profile on their phone, makes it public, takes their data and is erased", async ({
  felt: { api },
  core,
  open,
  openCore,
}) => {
  test.slow();
  await setUpVenue(api);
  await core.join("The Anchor");
  const { leagueId } = await openLeague(api, {}, { isPublic: true });
  const nights = [];
  for (const [name, field] of [
    ["Kettle Classic", ["Bo", "Cy", "Di", "Søren"]],
    ["Deep Stack Sunday", ["Søren", "Bo", "Cy", "Di"]],
    ["Tuesday Turbo", ["Cy", "Bo", "Søren"]],
  ])
    nights.push(await playNight(api, field, { leagueIds: [leagueId] }, name));
  const [{ playerId, prize: amount }] = await api.all("GET /tournaments/{id}/results", nights[1]);
  await api.call("POST /tournaments/{id}/payments", {
    ...nights[1],
    body: { playerId, amount, direction: "payOut" },
  });
  await synced(api);
  const player = () => api.call("GET /players/{id}", { id: playerId });

  const phone = await open("phone", "/play/me", { colorScheme: "dark" });
  await phone.getByLabel("Your name").fill("Søren");
  await phone.getByLabel("6-digit PIN").fill(await pinOf(api, playerId));
  await button(phone, "Claim").click();
  const atVenue = phone.url();
  await phone.locator("summary", { hasText: "Felt profile" }).click();
  await check(phone, "passport-offer");
  await button(phone, "Link my Felt profile").click();

  await expect(phone.getByLabel("Name", { exact: true })).toHaveValue("Søren");
  await phone.getByLabel("Name", { exact: true }).fill(NAME);
  await phone.getByLabel("Handle").fill("Søren.L");
  await phone.getByLabel("Password").fill("short");
  await button(phone, "Make my profile").click();
  await expect(phone.getByText("Must have at least 10 characters.")).toBeVisible();
  await check(phone, "people-sign-up");
  await phone.getByLabel("Password").fill(PASSWORD);
  await button(phone, "Make my profile").click();
  const recoveryCode = await phone.locator("code").innerText();
  await check(phone, "people-recovery-code");
  await button(phone, "I have kept it").click();
  await expect(phone.getByText("3 tournaments so far")).toBeVisible();
  await check(phone, "people-consent");
  expect((await player()).feltProfile).toBe(null);
  await button(phone, "Agree and link").click();

  await expect(phone.getByRole("region", { name: "History" }).getByRole("listitem")).toHaveCount(3);
  await expect(phone.getByRole("region", { name: "Standings" })).toContainText("Kettle League");
  await check(phone, "people-career-phone-dark");
  await phone.getByRole("link", { name: "Settings" }).click();
  await phone.getByLabel("Nickname").fill("The Viking");
  await button(phone, "Save").click();
  await phone
    .locator("input[type=file]")
    .setInputFiles({ name: "me.png", mimeType: "image/png", buffer: tiny.png });
  await expect
    .poll(player)
    .toMatchObject({ name: NAME, nickname: "The Viking", photoId: expect.any(String) });
  for (const name of ["Have a public page", "Name", "History", "Statistics", "Money", "Standings"])
    await phone.getByRole("switch", { name: new RegExp(`^${name}`) }).check();
  const address = await phone.locator("code").innerText();
  await expect.poll(async () => (await fetch(address)).text()).toContain("Kettle League");
  await check(phone, "people-settings-phone-dark");
  await button(phone, "Remove").click();
  expect(await downloaded(phone, "Download my data")).toMatchObject({
    profile: { name: NAME },
    history: [{}, {}, {}],
  });

  for (const [size, colorScheme] of [
    ["phone", "light"],
    ["laptop", "dark"],
  ])
    await check(await open(size, address, { colorScheme }), `people-public-${size}-${colorScheme}`);

  const desk = await open("laptop", `/directory/${playerId}`, { token: api.token });
  await expect(desk.getByRole("region", { name: "Felt profile" })).toContainText("Linked");
  await check(desk, "passport-staff");
  await button(desk, "Edit").click();
  await expect(sheet(desk, "Edit player").getByLabel("Nickname")).toBeDisabled();

  const settings = phone.url();
  await phone.goto(atVenue);
  await phone.locator("summary", { hasText: "Linked" }).click();
  await expect(phone.getByRole("link", { name: "Open my Felt profile" })).toHaveAttribute("href", core.url);
  await check(phone, "passport-linked");

  // On a laptop, with the password forgotten. That signs the phone out.
  const laptop = await openCore("laptop", "/", { colorScheme: "light" });
  await button(laptop, "I forgot my password").waitFor();
  await check(laptop, "people-home-laptop-light");
  await button(laptop, "I forgot my password").click();
  await laptop.getByLabel("Handle").fill("søren.l");
  await laptop.getByLabel("Recovery code").fill(recoveryCode);
  await laptop.getByLabel("New password").fill(PASSWORD);
  await button(laptop, "Set the password").click();
  await button(laptop, "I have kept it").click();
  await laptop.getByText("Kettle League").waitFor();
  await check(laptop, "people-career-laptop-light");
  await button(laptop, "Dark theme").click();
  await check(laptop, "people-career-laptop-dark");
  await laptop.getByRole("link", { name: "Settings" }).click();
  await button(laptop, "Unlink The Anchor").waitFor();
  await check(laptop, "people-settings-laptop-dark");

  await phone.emulateMedia({ colorScheme: "light" });
  await phone.goto(settings);
  await phone.getByLabel("Handle").fill("Søren.L");
  await phone.getByLabel("Password").fill(PASSWORD);
  await check(phone, "people-home-phone-light");
  await button(phone, "Sign in").click();
  await phone.getByRole("button", { name: "Erase me" }).click();
  await phone.getByLabel("Your password").fill(PASSWORD);
  await checkScreen(phone, "people-erase");
  await button(phone, "Erase everywhere").click();
  await expect(sheet(phone, "The profile is gone")).toContainText("Word has been sent to The Anchor");
  await expect.poll(player).toMatchObject({ isErased: true });
  expect((await fetch(address)).status).toBe(404);

  // A request that comes by letter.
  await clientOf(core.url).call("POST /people", {
    body: { name: "Bo Diaz", handle: "bodiaz", password: PASSWORD },
  });
  const admin = await openCore("laptop", "/admin/people", { tokens: { admin: core.admin.token } });
  await admin.getByLabel("Handle").fill("bodiaz");
  await button(admin, "Find").click();
  expect((await downloaded(admin, "Export")).profile.name).toBe("Bo Diaz");
  await check(admin, "people-admin");
  await button(admin, "Erase").click();
  await admin.getByLabel("Type the handle").fill("bodiaz");
  await button(admin, "Delete the profile").click();
  await expect(sheet(admin, "The profile is gone")).toBeVisible();
  expect((await core.admin.call("POST /admin/people/find", { body: { handle: "bodiaz" } })).items).toEqual(
    [],
  );
});
