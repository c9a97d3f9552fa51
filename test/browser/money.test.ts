import { bust, openTournament, tablesOf } from "../support/api.ts";
import { button, checkScreen, goTo, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const PLAYERS = ["Søren Holm", "Amara Okafor", "Mei Tanaka", "Luca Bianchi", "Freja Lund"];

async function onTheBubble(api) {
  await setUpVenue(api);
  const settings = {
    buyIn: { amount: 15_000, chips: 118_000 },
    pool: { guarantee: 100_000, sidePrizes: [{ name: "High hand", amount: 2000, paidBy: "house" }] },
    payouts: {
      basisPoints: [4500, 2600, 1700, 1200],
      roundingUnit: 1,
      extras: [{ place: 1, label: "The trophy" }],
    },
  };
  return openTournament(api, { players: PLAYERS, tables: tablesOf(1), settings, start: true });
}

test("a director publishes the payouts, strikes a deal on the right stacks, and pays everyone", async ({
  felt,
  open,
}) => {
  const { id, entries } = await onTheBubble(felt.api);
  const phone = await open("phone", "/", { token: felt.api.token });
  await expect(phone.getByText("€250 short of the €1,000 guarantee")).toBeVisible();
  await felt.api.call("POST /tournaments/{id}/registration/close", { id });
  await button(phone, "Publish the payouts").click();

  await test.step("a saver keeps the sum and stays published, and can be undone", async () => {
    const prizes = async () => {
      const { payouts, arePayoutsPublished } = await felt.api.call("GET /tournaments/{id}", { id });
      return arePayoutsPublished && payouts.map(({ amount }) => amount / 100);
    };
    await button(phone, /^Offer a saver/).click();
    await phone.getByLabel("5th gets").fill("25");
    await expect(sheet(phone, "A saver for 5th")).toContainText(/€450 → €425.*€260.*€0 → €25.*€1,000/s);
    await button(phone, "Agree the saver").click();
    await expect.poll(prizes).toEqual([425, 260, 170, 120, 25]);
    await button(phone.getByRole("region", { name: "Notifications" }), "Undo").click();
    await expect.poll(prizes).toEqual([450, 260, 170, 120]);
  });
  await bust(felt.api, id, entries[4]);
  await goTo(phone, "Financials");
  await expect(phone.getByRole("region", { name: "Payouts" })).toContainText(
    /Published.*€450.*€260.*€170.*€120.*The trophy/s,
  );
  await button(phone, "Award High hand").click();
  await button(phone.getByRole("dialog"), "Freja Lund").click();
  await expect(phone.getByText("Won by Freja Lund")).toBeVisible();
  await checkScreen(phone, "phone-financials");

  await phone.getByRole("link", { name: "Deal" }).click();
  await phone.getByLabel("Søren Holm").fill("1");
  await bust(felt.api, id, entries[3]);
  await expect(phone.getByLabel("Luca Bianchi")).toBeHidden();
  await expect(phone.getByLabel("Søren Holm")).toHaveValue("");
  await phone.keyboard.type("0.265m\n177k\n118k");
  await expect(phone.getByRole("switch", { name: "Go ahead with the stacks 30,000 short" })).toBeVisible();
  await button(phone, "Record the deal and finish").click();
  await expect(phone.getByRole("alert")).toContainText("30,000 short of the chips in play");
  await phone.getByRole("textbox", { name: "Søren Holm" }).fill("295,000");
  await expect(phone.getByRole("table")).toContainText(/€340\.54.*€287\.75.*€251\.71/s);
  await checkScreen(phone, "phone-deal");
  await picture(phone, "phone-deal-whole", { fullPage: true });
  await phone.getByText("Rounding, and money to play for").click();
  await phone.getByLabel("Round to").fill("10");
  await expect(phone.getByRole("table")).toContainText(/€340\s*exactly €340\.54.*€290\s*exactly €287\.75/s);
  await phone.getByLabel("First place goes to").selectOption({ label: "Mei Tanaka" });
  await button(phone, "Record the deal and finish").click();

  await expect(phone.getByRole("article")).toContainText(
    /Mei Tanaka.*1st.*€250.*Søren Holm.*€340.*Amara Okafor.*€290.*€880/s,
  );
  await checkScreen(phone, "phone-deal-sheet");
  await phone.emulateMedia({ media: "print" });
  await expect(phone.getByText("Signature").first()).toBeVisible();
  await expect(phone.getByRole("navigation")).toHaveCount(0);
  await picture(phone, "phone-deal-printed");
  await phone.emulateMedia({ media: "screen" });

  await phone.getByRole("link", { name: "Pay out" }).click();
  await expect(phone.getByRole("region", { name: "Notes needed" })).toContainText(
    "8 × €100, 2 × €50, 6 × €20",
  );
  for (const [name, amount] of [
    ["Mei Tanaka", 250],
    ["Søren Holm", 340],
    ["Amara Okafor", 290],
    ["Luca Bianchi", 120],
    ["Freja Lund", 20],
  ]) {
    await button(phone, name).click();
    await expect(sheet(phone, `Pay ${name}`)).toBeVisible();
    if (amount === 290) await checkScreen(phone, "phone-pay");
    await button(phone, `Hand over €${amount}`).click();
    await expect(phone.getByRole("row", { name: new RegExp(name) })).toContainText("Settled");
  }
  await checkScreen(phone, "phone-tabs");
  expect((await felt.api.all("GET /tournaments/{id}/tabs", { id })).map(({ tab }) => tab)).toEqual([
    0, 0, 0, 0, 0,
  ]);

  await goTo(phone, "Overview");
  const verified = phone.getByRole("link", { name: /^Backup verified/ });
  await felt.api.call("POST /backups");
  await expect(verified).toBeVisible();
  // A change in the very second of a backup counts as in it.
  await phone.waitForTimeout(1000);
  await felt.api.call("POST /players", { body: { name: "Late Comer" } });
  await button(phone, /^Back up now/).click();
  await expect(verified).toBeVisible();
});

test("a chip chop above first prize can be capped, with money left to play for; the calculators agree", async ({
  felt,
  open,
}) => {
  const { id, entries } = await onTheBubble(felt.api);
  await bust(felt.api, id, entries[4]);
  await felt.api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(felt.api, id, entries[3]);
  const laptop = await open("laptop", "/financials/deal", { token: felt.api.token });
  for (const [name, stack] of [
    ["Søren Holm", "560000"],
    ["Amara Okafor", "15000"],
    ["Mei Tanaka", "15000"],
  ]) {
    await laptop.getByRole("textbox", { name }).fill(stack);
  }
  await laptop.getByText("Rounding, and money to play for").click();
  await laptop.getByLabel("Left for 1st").fill("50");
  await expect(laptop.getByRole("region", { name: "Sharing €830" })).toBeVisible();
  await laptop.getByRole("radio", { name: "Chip chop" }).check();
  await laptop.getByRole("switch", { name: "Cap it at first prize" }).check();
  await checkScreen(laptop, "laptop-deal");
  await button(laptop, "Record the deal").click();
  await expect(laptop.getByRole("article")).toContainText(/€400.*€215.*€215.*Left for 1st place.*€50/s);

  await bust(felt.api, id, entries[0]);
  await bust(felt.api, id, entries[1]);
  expect((await felt.api.all("GET /tournaments/{id}/results", { id })).slice(0, 3)).toMatchObject([
    { name: "Mei Tanaka", place: 1, prize: 26_500 },
    { name: "Amara Okafor", place: 2, prize: 21_500 },
    { name: "Søren Holm", place: 3, prize: 40_000 },
  ]);

  await goTo(laptop, "Calculators");
  await button(laptop, "Work out the shares").click();
  await expect(laptop.getByRole("region", { name: "ICM" })).toContainText(/€383\.93.*€327\.50.*€288\.57/s);
  await button(laptop, "Generate the payouts").click();
  await expect(laptop.getByText("15 places paid")).toBeVisible();
  await laptop.getByLabel("Or places").fill("7");
  await button(laptop, "Generate the payouts").click();
  await expect(laptop.getByText("7 places paid")).toBeVisible();
  await checkScreen(laptop, "laptop-calculators");
});
