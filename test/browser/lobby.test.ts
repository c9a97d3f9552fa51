import { deskFor, DAY_MS, HOUR_MS, planEvent } from "../support/lobby.ts";
import { pinOf } from "../support/portal.ts";
import { button, checkScreen, setUpVenue, sheet, tapsFor } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";
import { expectFit, lines, openPhone, tab } from "./phone.ts";
import { pairedScreen } from "./screen.ts";

/** The venue keeps UTC. */
function startingIn(ms) {
  const at = new Date(Date.now() + ms).toISOString();
  return { firstDate: at.slice(0, 10), time: at.slice(11, 16), weekdays: [new Date(at).getUTCDay() || 7] };
}

test("a director schedules a weekly game, changes and skips a date, and writes the house rules", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api, { timeZone: "UTC" });
  const page = await open("laptop", "/lobby", { token: api.token });
  await button(page, "Schedule").click();
  const form = sheet(page, "Schedule an event");
  await form.getByLabel("Name").fill("League Night");
  await form.getByLabel("First date").fill(startingIn(2 * DAY_MS).firstDate);
  for (const box of await form.getByRole("group", { name: "Weekdays" }).getByRole("checkbox").all())
    await box.uncheck();
  await form.getByLabel("Tuesday").check();
  await form.getByLabel("Seats").fill("18");
  await form.getByLabel("Guarantee").fill("500");
  await checkScreen(page, "lobby-schedule");
  await button(form, "Schedule").click();
  const rows = page.getByRole("region", { name: "Coming up" }).getByRole("button", { name: /^Tue/ });
  await expect(rows).toHaveCount(10);
  await expect(rows.first()).toContainText(/19:00.*€500 guaranteed.*18 seats left/s);

  await rows.first().click();
  await page.getByLabel("Reserve, or find").fill("Ann Lee");
  await button(page, /Ann Lee.*Reserve/).click();
  await expect(page.getByRole("region", { name: "Reserved" })).toContainText("Ann Lee");
  await button(page, "Change this date").click();
  await page.getByLabel("Starts at").fill("20:30");
  await button(page, "Save").click();
  await expect(sheet(page, "League Night")).toContainText("20:30");
  await checkScreen(page, "lobby-date");
  await page.keyboard.press("Escape");
  await rows.nth(1).click();
  await button(page, "Cancel this date").click();
  await expect(button(page, "Put it back on")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(rows).toContainText([/20:30.*Changed.*17 seats left.*1 reserved/s, /Cancelled/]);

  await button(page, /House rules/).click();
  await page.getByLabel("Rules", { exact: true }).fill("<b>One</b> player to a hand.\nNo rabbit hunting.");
  await button(page, "Save").click();
  await expect(page.getByText("On phones, above")).toBeVisible();
  await checkScreen(page, "lobby-laptop");

  await button(page, /Tuesdays at 19:00/).click();
  await page.getByLabel("Tuesday").uncheck();
  await page.getByLabel("Wednesday").check();
  await button(page, "Save").click();
  await expect(sheet(page, "Cancel reservations?")).toContainText("1 reservation.");
  await button(page, "Save anyway").click();
  await expect(button(page, /Wednesdays at 19:00/)).toBeVisible();
  await expect(rows).toHaveCount(0);

  const phone = await openPhone(open, "/play/rules#shootout");
  await expect(phone.getByText("<b>One</b> player to a hand.")).toBeVisible();
  await expect(phone.getByText("Tables are not balanced.")).toBeVisible();
  await checkScreen(phone, "play-rules");
  for (const [language, words] of Object.entries({
    da: "udlignes ikke",
    de: "nicht ausgeglichen",
    es: "no se equilibran",
    fr: "pas équilibrées",
  })) {
    await phone.locator("select", { has: phone.locator("[value=da]") }).selectOption(language);
    await expect(phone.locator("main")).toContainText(words);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth), language).toBe(360);
  }
});

test("a player waits for a seat, hears that it is theirs, and is bought in at the desk", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api, { timeZone: "UTC" });
  const { id } = await planEvent(api, {
    ...startingIn(2 * HOUR_MS),
    notes: "Soup at the first break.",
    settings: {
      maxPlayers: 3,
      buyIn: { amount: 6000, bounty: 1000 },
      payouts: { basisPoints: [7000, 3000] },
    },
  });
  const desk = await deskFor(felt, id, ["Ann", "Bo", "Cy", "Søren Lindqvist"]);
  await desk.reserveAll(["Ann", "Bo", "Cy"]);
  const screen = await pairedScreen({ felt, open }, { settings: { lock: "upcoming" } });
  await expect(screen.tv.locator(".line")).toContainText([/Full.*Bounty/, /3 seats left/]);

  const phone = await openPhone(open, "/play/events");
  await phone.getByRole("link", { name: /Friday Freezeout.*Full/ }).click();
  await expect(lines(phone, "Prizes")).toContainText([/With 3 players/, /1st/, /2nd/]);
  await phone.getByRole("link", { name: "Claim your profile to reserve" }).click();
  await phone.getByLabel("Your name").fill("Søren Lindqvist");
  await phone.getByLabel("6-digit PIN").fill(await pinOf(api, desk.ids["Søren Lindqvist"]));
  await button(phone, "Claim").click();
  await button(phone, "Join the waiting list").click();
  await expect(phone.getByText("No. 1 on the waiting list")).toBeVisible();
  await checkScreen(phone, "play-event");
  await phone.locator("summary", { hasText: "Levels" }).click();
  await expect(lines(phone, "Levels").first()).toContainText("/");
  await expectFit(phone, "an event");
  await expect(screen.tv.locator(".line").first()).toContainText("Full, 1 waiting");
  await picture(screen.tv, "tv-upcoming-dates");
  await screen.set({ lock: "lobby" });
  await expect(screen.tv.locator(".lobby-card")).toContainText([/€60.*Full, 1 waiting/]);
  await picture(screen.tv, "tv-lobby-date");

  const page = await open("phone", "/lobby", { token: api.token });
  await expect(button(page, "Open the desk")).toBeVisible();
  await checkScreen(page, "lobby-phone");
  await page.getByRole("link", { name: "Overview" }).click();
  await expect(page.getByText("No tournament tonight yet")).toBeVisible();
  await checkScreen(page, "overview-date-due");
  await button(page, "Open the desk").click();
  await expect(button(page, /^Reservations/)).toContainText("3 reserved · 1 waiting");
  const taps = await tapsFor(page, async () => {
    await button(page, /^Reservations/).click();
    await button(page, /^Ann.*€60/).click();
    await expect(page.getByRole("region", { name: "Bought in" })).toContainText("Ann");
  });
  expect(taps).toBe(2);
  await checkScreen(page, "lobby-reservations");

  await button(page, "Cancel Bo's reservation").click();
  await expect(phone.getByRole("alertdialog", { name: "A seat is yours" })).toContainText("Friday Freezeout");
  await checkScreen(phone, "play-promoted");
  await phone.getByRole("alertdialog").getByRole("button").click();
  await tab(phone, "/events");
  await expect(phone.getByRole("link", { name: /Seat reserved/ })).toBeVisible();
  await checkScreen(phone, "play-events");
  await tab(phone, "/me");
  await phone.getByRole("link", { name: /Seat reserved/ }).click();
  await button(phone, "Cancel my reservation").click();
  await button(phone, "Give it up").click();
  await expect(button(phone, "Reserve a seat")).toBeVisible();
  await expect(sheet(page, "Reservations")).toContainText("1 seat left");
});
