import { bust, logIn, openTournament, tablesOf } from "../support/api.ts";
import { button, checkScreen, goTo, setUpVenue, sheet } from "./console.ts";
import { expect, test } from "./fixtures.ts";

const PLAYERS = [
  "Søren Holm",
  "Amara Okafor",
  "Mei Tanaka",
  "Luca Bianchi",
  "Freja Lund",
  "Maximiliana von Hohenzollern-Sigmaringen",
  "Priya Nair",
];

async function nightUnderWay(api, venue) {
  await setUpVenue(api, venue);
  const settings = { buyIn: { amount: 2550, rake: [{ category: "house", amount: 300 }] } };
  const night = await openTournament(api, {
    players: PLAYERS,
    tables: tablesOf(2, 6),
    settings,
    start: true,
  });
  await bust(api, night.id, night.entries[3], night.entries[0]);
  return night;
}

for (const [size, theme] of [
  ["phone", "Dark"],
  ["laptop", "Light"],
]) {
  test(`every page holds up on a ${size} in the ${theme.toLowerCase()} theme`, async ({ felt, open }) => {
    await nightUnderWay(felt.api);
    const page = await open(size, "/more", { token: felt.api.token });
    await page.getByRole("radio", { name: theme }).check();
    for (const path of [
      "",
      "players",
      "tables",
      "financials",
      "financials?show=receipts",
      "chips",
      "room",
      "templates",
      "clock",
      "more",
      "settings",
      "tournaments",
      "tournaments/new",
      "staff",
      "venue",
      "audit",
    ]) {
      await page.goto(`/${path}`);
      await expect(page.getByRole("banner")).toContainText("6 of 7");
      await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
      await checkScreen(page, `${size}-${theme}-${path.replace(/\W/g, "-") || "overview"}`);
    }
    await expect(page.locator("html")).toHaveClass(theme === "Light" ? "latte" : "mocha");
  });
}

test("money follows the venue, not the phone: Danish kroner, then yen with no decimals", async ({
  felt,
  open,
}) => {
  await nightUnderWay(felt.api, { currency: "DKK", locale: "da-DK" });
  const phone = await open("phone", "/financials", { token: felt.api.token, locale: "en-US" });
  await expect(phone.getByRole("region", { name: "Money" })).toContainText(/178,50\skr\./);
  const { id } = await nightUnderWay(felt.api, { currency: "JPY", locale: "ja-JP" });
  const other = await open("phone", "/financials", { token: felt.api.token });
  await expect(other.getByRole("region", { name: "Money" })).toContainText(/[¥￥]17,850/);
  expect((await felt.api.call("GET /tournaments/{id}", { id })).currency).toEqual({
    code: "JPY",
    exponent: 0,
  });
});

test("a table sorts and searches, and a swipe on a phone shows a row's actions", async ({ felt, open }) => {
  await nightUnderWay(felt.api);
  const phone = await open("phone", "/players", { token: felt.api.token });
  const firstRow = phone.getByRole("row").nth(1);
  await button(phone.getByRole("table"), "Player").click();
  await expect(firstRow).toContainText("Amara Okafor");
  await phone.getByRole("searchbox").fill("soren");
  await expect(phone.getByRole("row")).toHaveCount(2);

  await expect(button(firstRow, "Bust")).not.toBeInViewport();
  const { y } = await firstRow.boundingBox();
  const touch = await phone.context().newCDPSession(phone);
  await touch.send("Input.synthesizeScrollGesture", {
    x: 280,
    y: y + 20,
    xDistance: -160,
    gestureSourceType: "touch",
  });
  await expect(button(firstRow, "Bust")).toBeInViewport({ ratio: 0.9 });
  await checkScreen(phone, "phone-swipe");
  await button(firstRow, "Bust").click();
  await expect(sheet(phone, "Who knocked out Søren Holm?")).toBeVisible();
});

test("two players out on one hand, recorded by keyboard and the action button", async ({ felt, open }) => {
  await setUpVenue(felt.api);
  const { id } = await openTournament(felt.api, { players: PLAYERS, tables: tablesOf(1), start: true });
  const laptop = await open("laptop", "/tables", { token: felt.api.token });
  await button(laptop, "Quick actions").press("Enter");
  await laptop.getByRole("menuitem", { name: "Bust" }).press("Enter");
  await expect(sheet(laptop, "Who is out?").getByRole("searchbox")).toBeFocused();
  await laptop.keyboard.type("mei\n");
  await button(laptop, /^Shared knockout/).click();
  await button(laptop, "Priya Nair").click();
  await button(laptop, "Freja Lund").click();
  await button(laptop, "Another player out on this hand").click();
  await button(laptop, /^Luca/).click();
  await laptop.getByRole("textbox", { name: "Mei Tanaka" }).fill("9,000");
  await laptop.getByRole("textbox", { name: "Luca Bianchi" }).fill("4000");
  await checkScreen(laptop, "laptop-hand");
  await button(laptop, "Bust 2 players").click();
  await expect(laptop.getByRole("banner")).toContainText("5 of 7");
  const results = await felt.api.all("GET /tournaments/{id}/results", { id });
  expect(results.slice(-2)).toMatchObject([
    { name: "Mei Tanaka", place: 6 },
    { name: "Luca Bianchi", place: 7 },
  ]);
  expect(results.filter(({ knockouts }) => knockouts === 1).map(({ name }) => name)).toEqual([
    "Freja Lund",
    "Priya Nair",
  ]);
});

test("an admin adds a viewer, who can change nothing and is logged out the moment they are disabled", async ({
  felt,
  open,
}) => {
  await nightUnderWay(felt.api);
  const laptop = await open("laptop", "/staff", { token: felt.api.token });
  await button(laptop, "Add").click();
  await laptop.getByLabel("Name").fill("Dana");
  await laptop.getByLabel("Role").selectOption({ label: "Viewer" });
  await laptop.getByLabel("PIN").fill("12");
  await button(laptop, "Add operator").click();
  await expect(laptop.getByLabel("PIN")).toHaveAccessibleDescription("Must be 4 to 6 digits.");
  await expect(laptop.getByLabel("Name")).toHaveValue("Dana");
  await laptop.getByLabel("PIN").fill("123456");
  await button(laptop, "Add operator").click();
  await expect(laptop.getByRole("dialog")).toBeHidden();

  const phone = await open("phone");
  await button(phone, "Dana").click();
  await phone.keyboard.type("999999");
  await expect(phone.getByRole("alert")).toHaveText("That name and PIN do not match.");
  await phone.keyboard.type("123456");
  await expect(phone.getByRole("timer")).toBeVisible();
  await expect(button(phone, /^(Bust|Buy in|Quick actions|Undo|Pause)/)).toHaveCount(0);

  await button(laptop, /^Dana/).click();
  await laptop.getByRole("switch", { name: "Disabled" }).check();
  await button(laptop, "Save").click();
  await expect(phone.getByLabel("PIN")).toBeVisible();
  await expect(logIn(felt.url, "Dana", "123456")).rejects.toThrow("do not match");

  await goTo(laptop, "Audit trail");
  await laptop.getByLabel("Show").selectOption("Staff and log-ins");
  await expect(laptop.getByRole("table")).not.toContainText("bought in");
  await button(laptop, /^Changed operator Dana/).click();
  await expect(laptop.getByRole("dialog")).toContainText("no → yes");
  await button(laptop.getByRole("dialog"), "Close").click();
  await laptop.getByLabel("Show").selectOption("Sales and refunds");
  await button(laptop, /bought in/)
    .first()
    .click();
  await expect(laptop.getByRole("dialog")).toContainText(/Prize pool\s*€\d+ → €\d+/);
  await checkScreen(laptop, "laptop-audit-action");
});
