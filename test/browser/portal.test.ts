import { bust, openTournament, tablesOf } from "../support/api.ts";
import { pinOf, wrongPin } from "../support/portal.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, test } from "./fixtures.ts";
import { scan } from "./scan.ts";

async function claimOn(page, name, pin) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("6-digit PIN").fill(pin);
  await button(page, "Claim").click();
}

async function phoneOf({ open, felt }, { name, playerId }, options = {}) {
  const page = await open("phone", "/play/me", { colorScheme: "dark", ...options });
  await claimOn(page, name, await pinOf(felt.api, playerId));
  await expect(page.getByRole("heading", { name })).toBeVisible();
  return page;
}

const unfold = (page, title) => page.locator("summary", { hasText: title }).click();

test("a player claims their profile and follows their night to its end", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const settings = {
    buyIn: { amount: 7500, bounty: 2000, rake: [{ category: "house", amount: 500 }] },
    bounty: { kind: "fixed" },
    rebuy: { max: 1, amount: 5000, bounty: 0, chips: 10_000 },
  };
  const players = ["Søren Lindqvist", "Bo", "Cy"];
  const {
    id,
    entries: [soren, bo, cy],
  } = await openTournament(api, { name: "Kettle Classic", players, start: true, settings });
  const pin = await pinOf(api, soren.playerId);
  const page = await open("phone", "/play/me", { colorScheme: "dark" });
  await claimOn(page, "soren lindqvist", wrongPin(pin));
  await expect(page.getByRole("alert")).toHaveText("That name and PIN do not match.");
  await checkScreen(page, "claim");
  await claimOn(page, "soren lindqvist", `${pin.slice(0, 3)} ${pin.slice(3)}`);

  const night = page.getByRole("region", { name: "Kettle Classic" });
  await expect(night).toContainText(`${soren.tableName} Seat ${soren.seat.number}`);
  await unfold(page, "Receipts");
  await api.call("POST /tournaments/{id}/rebuys", { id, body: { entryId: soren.id } });
  await api.call("POST /tournaments/{id}/chip-counts", {
    id,
    body: { counts: [{ entryId: soren.id, stack: 41_300 }] },
  });
  await bust(api, id, bo, soren);
  for (const text of ["41,300", /Rebuys\s*1/, /Your bounty\s*€20/, /Knockouts\s*1/, "2 of 3 left"])
    await expect(night).toContainText(text);
  await expect(page.getByRole("listitem")).toContainText([/Rebuy.*€50/s, /Buy-in.*€75/s]);
  await checkScreen(page, "night");
  await page.getByRole("listitem").last().click();
  await expect(page.getByText(soren.receiptNumber)).toBeVisible();
  await page.getByText(soren.receiptNumber).scrollIntoViewIfNeeded();
  await checkScreen(page, "receipts");

  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, cy, soren);
  await expect(night).toContainText("1st place");
  await page.reload();
  await unfold(page, "History");
  await expect(page.getByRole("listitem")).toContainText("1st of 3");
  await checkScreen(page, "history");

  await button(page, "Sign out").click();
  await expect
    .poll(async () => (await api.call("GET /players/{id}/claim", { id: soren.playerId })).phones)
    .toBe(0);
  await page.reload();
  await expect(button(page, "Claim")).toBeVisible();
});

test("the card on a player's phone checks them in, and follows a replacement", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  await openTournament(api);
  const { id } = await api.call("POST /players", { body: { name: "Ann Lee" } });
  const phone = await phoneOf({ open, felt }, { name: "Ann Lee", playerId: id });
  await unfold(phone, "Check-in card");
  const { code } = await api.call("POST /players/{id}/card/replace", { id });
  await expect(phone.getByText(code)).toBeVisible();
  await checkScreen(phone, "own-card");

  const desk = await open("phone", await scan(phone, "[aria-label='Check-in card']"), { token: api.token });
  await expect(sheet(desk, "Buy in")).toContainText("Ann Lee");
});

test("a move fills the screen on any tab until it is dismissed, and another's bust fetches nothing", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const {
    id,
    entries: [ann, bo],
  } = await openTournament(api, { players: ["Ann", "Bo", "Cy"], start: true, tables: tablesOf(1) });
  const page = await phoneOf({ open, felt }, ann);
  let fetches = 0;
  page.on("request", (request) => request.url().endsWith("/api/v1/play/me") && fetches++);
  await bust(api, id, bo);
  await expect(page.getByText("2 of 3 left")).toBeVisible();
  await page.getByRole("link", { name: "Clock" }).click();
  await page.evaluate(() => (navigator.vibrate = (pattern) => Boolean((window.buzzed = pattern))));

  const { actionId } = await api.call("POST /tournaments/{id}/moves", {
    id,
    body: { entryId: ann.id, to: bo.seat },
  });
  const alert = page.getByRole("alertdialog", { name: "You have been moved" });
  await expect(alert).toContainText(`Table 1 Seat ${bo.seat.number}`);
  await expect(page).toHaveTitle(`You have been moved: Table 1, Seat ${bo.seat.number}`);
  expect(await alert.boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 740 });
  expect(await page.evaluate(() => window.buzzed)).not.toBeUndefined();
  expect(fetches).toBe(1);
  await checkScreen(page, "moved");

  await page.reload();
  await button(alert, "Got it").click();
  await expect(page).toHaveTitle(/Copper Kettle/);
  await page.goto("/play/me");
  await expect(page.getByRole("heading", { name: "Ann" })).toBeVisible();
  await expect(alert).toBeHidden();

  await felt.kill();
  await felt.start();
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  await expect(alert).toContainText(`Table 1 Seat ${ann.seat.number}`);
});

test("a receipt's lines are in the phone's language, and the venue's own words stay", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const rake = [
    { category: "house", amount: 500 },
    { category: "dealers", amount: 200 },
  ];
  const settings = {
    buyIn: { amount: 7500, bounty: 2000, rake },
    bounty: { kind: "fixed" },
    punctualityBonusChips: 2500,
  };
  const [ann] = (await openTournament(api, { players: ["Ann"], settings })).entries;
  const page = await phoneOf({ open, felt }, ann);
  await unfold(page, "Receipts");
  await page.getByRole("listitem").last().click();
  for (const [code, words] of Object.entries({
    en: /Prize pool.*48.*Bounty.*House.*Dealers.*Punctuality bonus\s*2,500 chips/s,
    da: /Præmiepulje.*Huset.*Dealers.*møde til tiden\s*2.500 jetoner/s,
    de: /Preispool.*Haus.*Dealers.*Pünktlichkeitsbonus\s*2.500 Chips/s,
    fr: /Prime.*Maison.*Dealers.*ponctualité\s*2.500 jetons/s,
    es: /Bote de premios.*Casa.*Dealers.*puntualidad\s*2.?500 fichas/s,
  })) {
    await page.getByRole("banner").getByRole("combobox").selectOption(code);
    await expect(page.getByRole("listitem").last()).toContainText(words);
  }
  await page.getByText(ann.receiptNumber).scrollIntoViewIfNeeded();
  await checkScreen(page, "receipt-es");
});

test("an alternate waits, is called and is seated, in each language", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const { id, entries } = await openTournament(api, { players: 5, start: true, tables: tablesOf(1, 3) });
  const page = await phoneOf({ open, felt }, entries[4], { colorScheme: "light" });
  await expect(page.getByText("1 ahead of you")).toBeVisible();
  await api.call("POST /tournaments/{id}/alternates/skip", { id });
  for (const [code, next] of Object.entries({
    da: "Du er den næste",
    de: "Gleich bist du dran",
    es: "Nadie por delante",
    fr: "Personne devant vous",
    en: "You are next",
  })) {
    await page.getByRole("banner").getByRole("combobox").selectOption(code);
    await expect(page.getByText(next)).toBeVisible();
    await checkScreen(page, `queue-${code}`);
  }
  await api.call("POST /tournaments/{id}/alternates/call", { id });
  await expect(page.getByRole("alertdialog", { name: "It is your turn" })).toContainText("No. 2");
  await checkScreen(page, "called");
  await button(page, "Got it").click();
  await bust(api, id, entries[0]);
  await api.call("POST /tournaments/{id}/alternates/seat", { id });
  await expect(page.getByRole("alertdialog", { name: "You have a seat" })).toContainText(
    `Seat ${entries[0].seat.number}`,
  );
});

test("the player and the desk both set the public name, and a new PIN signs the phone out", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const {
    id,
    entries: [ann],
  } = await openTournament(api, { players: ["Ann Lee"] });
  const page = await phoneOf({ open, felt }, ann);
  await unfold(page, "Public name");
  await page.getByRole("radio", { name: "First name and initial" }).check();
  await expect(page.locator("output")).toHaveText("Ann L.");
  await page.getByRole("radio", { name: "Nickname" }).check();
  await page.getByRole("textbox", { name: "Nickname" }).fill("<b>Ace</b>");
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
  await checkScreen(page, "name");
  expect((await api.call("GET /tournaments/{id}/public/seats", { id })).items[0].name).toBe("<b>Ace</b>");

  const desk = await open("laptop", `/directory/${ann.playerId}`, { token: api.token });
  await expect(desk.getByText("Shown as <b>Ace</b>.")).toBeVisible();
  await desk.getByLabel("Public name").selectOption({ label: "Hidden" });
  await expect(page.locator("summary", { hasText: "Public name" })).toContainText("Hidden");
  await checkScreen(desk, "desk-profile");
  await button(desk, "Phone PIN").click();
  await expect(sheet(desk, "Phone PIN")).toContainText("signed in on 1 phone");
  await button(desk, "New PIN").click();
  await expect(page.getByText("This phone was signed out.")).toBeVisible();
  await claimOn(page, "Ann Lee", await sheet(desk, "Phone PIN").locator("output").innerText());
  await expect(page.getByRole("heading", { name: "Ann Lee" })).toBeVisible();
});

test("the desk finds the PIN on the receipt and the player's sheet, and five wrong ones make a phone wait", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const [ann] = (await openTournament(api, { players: ["Ann Lee"] })).entries;
  const pin = await pinOf(api, ann.playerId);
  const desk = await open("phone", "/financials?show=receipts", { token: api.token });
  await desk.getByText("Ann Lee").click();
  await expect(sheet(desk, "Receipt")).toContainText(`PIN ${pin}`);
  await checkScreen(desk, "desk-receipt");
  await desk.goto("/players");
  await desk.getByText("Ann Lee").first().click();
  await button(desk, "Phone PIN").click();
  await expect(sheet(desk, "Phone PIN")).toContainText(pin);
  await checkScreen(desk, "desk-pin");

  const page = await open("phone", "/play/me");
  for (let count = 0; count < 5; count++) {
    await claimOn(page, "Ann Lee", wrongPin(pin));
    await expect(page.getByRole("alert")).toContainText("do not match");
  }
  await claimOn(page, "Ann Lee", pin);
  await expect(page.getByRole("alert")).toContainText(/Try again in \d+ seconds/);
});
