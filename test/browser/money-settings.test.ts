import { openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const field = (scope, label) => scope.getByLabel(label, { exact: true });
const group = (scope, name) => scope.getByRole("group", { name, exact: true });

async function fill(scope, values) {
  for (const [label, text] of Object.entries(values)) await field(scope, label).fill(text);
}

async function unfold(page, title) {
  await page.locator("summary", { hasText: title }).click();
  return group(page, title);
}

async function save(page) {
  await button(page, "Save").click();
  await expect(button(page, "Discard")).toBeHidden();
}

test("on a phone, every price, bounty, pool and prize setting is set and saved", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const buyIn = { amount: 5000, chips: 20_000, rake: [] };
  const { id } = await openTournament(api, { players: 4, settings: { buyIn } });
  const read = async () => (await api.call("GET /tournaments/{id}", { id })).settings;
  const page = await open("phone", "/settings?section=buy-in", { token: api.token });

  const prices = await unfold(page, "Other prices");
  await button(prices, "Member").click();
  await button(prices, "Freeroll").click();
  await fill(group(prices, "Member"), { Price: "40" });

  const rebuys = await unfold(page, "Rebuys");
  await field(rebuys, "Sell rebuys").check();
  await fill(rebuys, {
    "Rebuys per entry": "",
    Price: "30",
    Chips: "0",
    "Largest stack that may rebuy": "0",
  });
  await field(rebuys, "Rebuys close").selectOption("level");
  await fill(rebuys, { "Last level": "4" });

  const addOns = await unfold(page, "Add-ons");
  await field(addOns, "Sell add-ons").check();
  await fill(addOns, { Price: "20", Chips: "30,000", "Open after level": "4" });

  const bounty = await unfold(page, "Bounty");
  await field(bounty, "Kind of bounty").selectOption("progressive");
  await expect(field(bounty, "Bounty amount")).toHaveValue("12");
  await fill(bounty, {
    "Bounty amount": "10",
    "Bounty chips": "2",
    "Paid at once": "60",
    "Round cash down to": "1",
  });
  await field(bounty, "Kind of bounty").selectOption("mystery");
  await field(bounty, "Envelopes start").selectOption("playersLeft");
  await fill(bounty, { "Players left": "6", "Top envelope": "100" });

  const pool = await unfold(page, "Prize pool");
  await button(pool, "Add rake").click();
  await button(pool, "Staff").click();
  await fill(pool, {
    Guarantee: "500",
    "House adds": "50",
    "Staff rake": "15",
    "Kept for the season": "7.5",
  });

  const side = await unfold(page, "Side prizes");
  await button(side, "High hand").click();
  await fill(side, { Amount: "25" });
  await field(side, "Paid by").selectOption("house");

  const points = await unfold(page, "League points");
  await field(points, "Rebuy").selectOption("Costs");
  await fill(points, { "Buy-in points": "2.5", "Rebuy points": "1" });

  await unfold(page, "Rebuys");
  await button(page, "Save").click();
  await expect(field(rebuys, "Chips")).toBeFocused();
  await fill(rebuys, { Chips: "15,000" });
  await save(page);
  await checkScreen(page, "money-settings-phone");

  await page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name: "Payouts" }).click();
  await field(page, "Fixed").check();
  await expect(page.getByText("€500 in all")).toBeVisible();
  await fill(page, { "1st": "300" });
  await expect(page.getByText("€50 more than tonight's pool of €500")).toBeVisible();
  await unfold(page, "Bubble prize");
  await fill(page, { "The bubble gets": "20" });
  await field(page, "Paid by").selectOption("first");
  await unfold(page, "Non-cash prizes");
  await button(page, "Add a prize").click();
  await fill(page, { Prize: "Trophy" });
  await save(page);
  await field(page, "Fixed").scrollIntoViewIfNeeded();
  await checkScreen(page, "money-payouts-phone");

  expect(await read()).toMatchObject({
    buyIn: { amount: 5000, bounty: 1000, bountyChips: 2, points: 2.5 },
    profiles: [
      { name: "Member", amount: 4000, chips: 20_000, bounty: 1000, bountyChips: 2 },
      { name: "Freeroll", amount: 0, chips: 20_000, bounty: 0 },
    ],
    rebuy: { max: null, amount: 3000, chips: 15_000, bounty: 1000, maxStack: 0, untilLevel: 4, points: -1 },
    addOn: { max: 1, amount: 2000, chips: 30_000, afterLevel: 4 },
    bounty: {
      kind: "mystery",
      cashBasisPoints: 6000,
      roundingUnit: 100,
      envelopesFrom: "playersLeft",
      envelopesFromCount: 6,
      topEnvelope: 10_000,
    },
    pool: {
      guarantee: 50_000,
      houseContribution: 5000,
      fixedRake: [{ category: "staff", amount: 1500 }],
      withheldBasisPoints: 750,
      sidePrizes: [{ name: "High hand", amount: 2500, paidBy: "house" }],
    },
    payouts: {
      amounts: [30_000, 15_000, 10_000],
      bubblePrize: { amount: 2000, paidBy: "first" },
      extras: [{ place: 1, label: "Trophy" }],
    },
  });

  await api.call("POST /buyin-configs", { body: { name: "Wild", ...(await read()) } });
  const laptop = await open("laptop", "/templates/buyin-configs", { token: api.token });
  const summary = laptop.getByText(/€10\smystery bounty.*unlimited rebuys.*1\sadd-on.*€500\sguaranteed/);
  await expect(summary).toBeVisible();
  await picture(laptop, "money-templates-laptop");

  await laptop.goto("/settings?section=buy-in");
  await field(await unfold(laptop, "Bounty"), "Kind of bounty").selectOption("none");
  await unfold(laptop, "Side prizes");
  await save(laptop);
  await picture(laptop, "money-settings-laptop", { fullPage: true });
  expect(await read()).toMatchObject({
    bounty: { kind: "none" },
    buyIn: { bounty: 0 },
    rebuy: { bounty: 0 },
  });
});
