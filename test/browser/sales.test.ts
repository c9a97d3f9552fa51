import { logIn, openTournament, tablesOf } from "../support/api.ts";
import { button, checkScreen, goTo, setUpVenue, sheet, tapsFor } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const PLAYERS = [
  "Søren Holm",
  "Amara Okafor",
  "Mei Tanaka",
  "Luca Bianchi",
  "Freja Lund",
  "Tomás Rivera",
  "Priya Nair",
];
const SETTINGS = {
  buyIn: { amount: 3000, chips: 10_000, bounty: 500, rake: [{ category: "house", amount: 500 }] },
  bounty: { kind: "fixed" },
  profiles: [{ name: "Member", amount: 2500, chips: 10_000, bounty: 500 }],
  rebuy: { max: 1, amount: 2500, bounty: 500, chips: 10_000, maxStack: 5000 },
  addOn: { max: 1, amount: 1000, chips: 10_000, afterLevel: 1, untilLevel: 2 },
};

const row = (scope, name) => button(scope, new RegExp(`^${name}`));
const news = (page) => page.getByLabel("Notifications");

test("the desk sells, overrides and corrects from a phone, within its taps", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const { id } = await openTournament(api, {
    players: PLAYERS,
    tables: tablesOf(2, 6),
    settings: SETTINGS,
    start: true,
  });
  for (const name of ["Omar Haddad", "Hana Kim"]) await api.call("POST /players", { body: { name } });
  const sales = (query) => api.all("GET /tournaments/{id}/sales", { id, query });
  const entries = () => api.all("GET /tournaments/{id}/entries", { id });
  const phone = await open("phone", "/", { token: api.token });

  await test.step("a buy-in takes 2 taps, and a named price one more", async () => {
    const desk = sheet(phone, "Buy in");
    const taps = await tapsFor(phone, async () => {
      await button(phone, "Buy in").tap();
      await button(desk, "Omar Haddad No visits €30").tap();
      await expect(desk.getByRole("status")).toContainText(/Omar Haddad.*€\d+ · Cash/s);
    });
    expect(taps).toBe(2);
    await desk.getByRole("radio", { name: "Member" }).tap();
    await checkScreen(phone, "sales-buy-in");
    await button(desk, "Hana Kim No visits €25").tap();
    await expect(desk.getByRole("radio", { name: "Usual" })).toBeChecked();
    expect((await sales()).slice(-2).map(({ price }) => price.amount)).toEqual([3000, 2500]);
    await button(desk, "Close").tap();
  });

  const seated = await entries();
  const [ann, bo, cy] = seated.filter(({ tableName }) => tableName === "Table 1");
  const [di, ed] = seated.filter(({ tableName }) => tableName === "Table 2");

  await test.step("a bust with its rebuy takes 3 taps, and says who won the bounty", async () => {
    const taps = await tapsFor(phone, async () => {
      await button(phone, "Bust").tap();
      await row(phone.getByRole("dialog"), ann.name).tap();
      await checkScreen(phone, "sales-bust");
      await button(phone, `${ann.name.split(" ")[0]} rebuys for €25, knocked out by ${bo.name}`).tap();
      await expect(news(phone)).toContainText(`${ann.name} rebuys: 10,000 chips. ${bo.name} wins €5`);
    });
    expect(taps).toBe(3);
    expect(await entries()).toContainEqual(
      expect.objectContaining({ id: ann.id, seat: ann.seat, rebuys: 1 }),
    );
  });

  await test.step("someone who shared out their bounty thinks again, and rebuys in 2 taps", async () => {
    await button(phone, "Bust").tap();
    await row(phone.getByRole("dialog"), cy.name).tap();
    await button(phone, /^Shared knockout/).tap();
    for (const { name } of [bo, ann]) await row(phone.getByRole("dialog"), name).tap();
    await expect(button(phone, `${bo.name} · 1st`)).toBeVisible();
    await picture(phone, "sales-hand");
    await button(phone, "Bust 1 player").tap();
    await expect(news(phone)).toContainText(
      `${cy.name} is out. ${bo.name} wins €2.50. ${ann.name} wins €2.50`,
    );
    const taps = await tapsFor(phone, async () => {
      await button(phone, "Rebuy").tap();
      await expect(phone.getByRole("region", { name: "Just out" })).toBeVisible();
      await checkScreen(phone, "sales-rebuy");
      await button(phone, `${cy.name} €25`).tap();
      await expect(news(phone)).toContainText(
        `${cy.name} rebuys: 10,000 chips. Table 1, seat ${cy.seat.number}`,
      );
    });
    expect(taps).toBe(2);
  });

  await test.step("a stack over the limit takes an override with a reason", async () => {
    await button(phone, "Rebuy").tap();
    await row(sheet(phone, "Rebuy"), di.name).tap();
    await phone.getByLabel("Their stack now").fill("5,100");
    await picture(phone, "sales-stack");
    await button(phone, "Sell 10,000 chips for €20").tap();
    await expect(sheet(phone, "Override the limit?")).toContainText("5,000 chips or fewer");
    await phone.getByLabel("Reason").fill("Posted the big blind");
    await checkScreen(phone, "sales-override");
    await button(phone, "Sell anyway").tap();
    await expect(phone.getByRole("dialog")).toHaveCount(0);
    await expect(phone.getByText("Reason: Posted the big blind")).toBeVisible();
  });

  await test.step("add-ons take 1 tap each, and a second tap undoes one", async () => {
    await expect(phone.getByText("Add-ons open after level 1")).toBeVisible();
    await api.call("POST /tournaments/{id}/clock/next", { id });
    await expect(phone.getByText("Add-ons are open")).toBeVisible();
    await picture(phone, "sales-overview");
    await button(phone, "Add-on").tap();
    const list = sheet(phone, "Add-ons");
    const taps = await tapsFor(phone, async () => {
      for (const { name } of [ann, bo, cy]) await row(list, name).tap();
      await expect(list.getByRole("region", { name: "Table 1" })).toContainText(/3 of \d · €30 due/);
    });
    expect(taps).toBe(3);
    await row(list, cy.name).tap();
    await expect(row(list, cy.name)).toContainText("Not yet");
    await list.getByRole("radio", { name: "Owes" }).tap();
    await row(list, ed.name).tap();
    await expect(list.getByRole("status")).toHaveText("Cash €20 · Card €0 · Owes €10");
    await checkScreen(phone, "sales-add-ons");
    await list.getByRole("radio", { name: "Not yet 6" }).tap();
    await expect(row(list, ann.name)).toBeHidden();
    await button(list, "Close").tap();
  });

  await test.step("a sale is amended and refunded from the player's sheet, with previews", async () => {
    await goTo(phone, "Players");
    await expect(row(phone, ed.name)).toContainText("Owes €10");
    await checkScreen(phone, "sales-players");
    await button(phone, "Quick actions").tap();
    await expect(phone.getByRole("menuitem")).toHaveText([/Pause/, "Add-on", "Rebuy", "Buy in", "Bust"]);
    await phone.keyboard.press("Escape");
    await row(phone, ed.name).tap();
    const player = sheet(phone, ed.name);
    await expect(player).toContainText(/Owes the house\s*€10/);
    await expect(button(player, /^Add-on.*Owes/)).toBeVisible();
    await checkScreen(phone, "sales-player");
    await button(player, /^Add-on.*Owes/).tap();
    await picture(phone, "sales-sale");
    await row(sheet(phone, "Add-on"), "Amend").tap();
    const form = sheet(phone, "Amend the sale");
    await form.getByRole("radio", { name: "Card" }).tap();
    await form.getByText("Price and chips").tap();
    await form.getByLabel("Price", { exact: true }).fill("8");
    await form.getByLabel("Reason").fill("Happy hour");
    await expect(form).toContainText("€270 → €268");
    await checkScreen(phone, "sales-amend");
    await button(form, "Amend").tap();
    await expect(player).not.toContainText("Owes the house");
    await button(player, /^Add-on.*Card · Amended/).tap();
    await row(sheet(phone, "Add-on"), "Receipt").tap();
    await expect(sheet(phone, "Receipt")).toContainText(/€8\s*Tender\s*Card/);
    await button(sheet(phone, "Receipt"), "Close").tap();
    await row(sheet(phone, "Add-on"), "Refund").tap();
    await expect(sheet(phone, "Refund this?")).toContainText("€268 → €260");
    await expect(sheet(phone, "Refund this?")).toContainText(/Back to their card\s*€8/);
    await checkScreen(phone, "sales-refund");
    await button(sheet(phone, "Refund this?"), "Refund").tap();
    await expect(button(player, /^Add-on.*Refunded/)).toBeVisible();
    await button(player, "Close").tap();
  });

  await test.step("once entries close, an admin can still let one player in", async () => {
    await goTo(phone, "Overview");
    await button(phone, "Close entries").tap();
    await expect(phone.getByText("Rebuys are closed", { exact: true })).toBeVisible();
    await expect(button(phone, "Buy in")).toBeHidden();
    await picture(phone, "sales-closed");
    await button(phone, "Sell an entry with an override").tap();
    await phone.getByRole("searchbox").fill("Kofi Mensah");
    await row(sheet(phone, "Buy in"), "Kofi Mensah").tap();
    await phone.getByLabel("Reason").fill("Was in the queue");
    await button(phone, "Sell anyway").tap();
    await expect(sheet(phone, "Buy in").getByRole("status")).toContainText("Kofi Mensah");
    await api.call("POST /tournaments/{id}/registration/reopen", { id });
  });

  await test.step("a cashier sells by keyboard, sees a refusal, and undoes only their own", async () => {
    await api.call("POST /operators", { body: { name: "Cass", role: "cashier", pin: "1357" } });
    const laptop = await open("laptop", "/", { token: (await logIn(felt.url, "Cass", "1357")).token });
    await button(laptop, "Rebuy").click();
    await picture(laptop, "sales-laptop-rebuy");
    await laptop.getByRole("searchbox").fill(ed.name);
    await expect(row(sheet(laptop, "Rebuy"), ed.name)).toBeVisible();
    await laptop.keyboard.press("Enter");
    await laptop.getByLabel("Their stack now").fill("9000");
    await laptop.keyboard.press("Enter");
    await expect(laptop.getByRole("alert")).toHaveText("A rebuy takes 5,000 chips or fewer.");
    await laptop.getByLabel("Their stack now").fill("900");
    await sheet(laptop, "Rebuy for").getByRole("radio", { name: "Owes" }).check();
    await button(laptop, /^Sell 10,000/).click();
    await expect(button(laptop, /^Undo: /)).toHaveCount(1);
    await expect(button(laptop, /^(Bust|Pause|Close entries|Sell .* override)/)).toHaveCount(0);
    await picture(laptop, "sales-laptop-overview");
    await goTo(laptop, "Players");
    await expect(laptop.getByRole("columnheader", { name: "Owes" })).toBeVisible();
    await checkScreen(laptop, "sales-laptop-players");
    await row(laptop, ed.name).click();
    await button(sheet(laptop, ed.name), /^Rebuy.*Owes/).click();
    await expect(sheet(laptop, "Rebuy").getByRole("button")).toHaveText(["", /Receipt/, /Undo/]);
    await row(sheet(laptop, "Rebuy"), "Undo").click();
    await button(laptop, "Undo it").click();
    await expect(sheet(laptop, ed.name)).toContainText(/Rebuys\s*0/);
    await picture(laptop, "sales-laptop-player");
  });

  await test.step("rebuys that outlast entries can still be closed by hand", async () => {
    const settings = { lateRegistration: { untilLevel: 1 }, rebuy: { untilLevel: 4 } };
    await api.call("PATCH /tournaments/{id}", { id, body: { settings } });
    await button(sheet(phone, "Buy in"), "Close").tap();
    await button(phone, "Close rebuys").tap();
    await expect(button(phone, "Rebuy")).toBeHidden();
    await expect(button(phone, "Add-on")).toBeVisible();
  });
});

test("a refund takes three taps from the Overview, and is the floor's to give", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const { id } = await openTournament(api, { players: PLAYERS, settings: SETTINGS });
  const phone = await open("phone", "/", { token: api.token });
  const list = sheet(phone, "Refund a sale");

  await button(phone, "Refund a sale").scrollIntoViewIfNeeded();
  await checkScreen(phone, "sales-refund-overview");
  const taps = await tapsFor(phone, async () => {
    await button(phone, "Refund a sale").tap();
    await expect(button(list, /Buy-in/)).toContainText(PLAYERS.toReversed());
    await checkScreen(phone, "sales-refund-list");
    await row(list, "Mei Tanaka").tap();
    await expect(sheet(phone, "Refund this?")).toContainText(/Hand back in cash\s*€30/);
    await checkScreen(phone, "sales-refund-entry");
    await button(sheet(phone, "Refund this?"), "Refund").tap();
    await expect(phone.getByRole("region", { name: "Money" })).toContainText(/Refunds\s*[-−]€30/);
  });
  expect(taps).toBe(3);
  await expect(phone.getByRole("dialog")).toHaveCount(0);
  const sales = await api.all("GET /tournaments/{id}/sales", { id });
  expect(sales.filter(({ isRefunded }) => isRefunded)).toMatchObject([{ name: "Mei Tanaka" }]);

  await button(phone, "Refund a sale").tap();
  await list.getByRole("searchbox").fill("holm soren");
  await expect(button(list, /Buy-in/)).toHaveText([/Søren Holm/]);
  await list.getByRole("searchbox").fill("mei");
  await expect(list).toContainText("No sale to “mei”");

  await api.call("POST /operators", { body: { name: "Cass", role: "cashier", pin: "1357" } });
  const desk = await open("laptop", "/", { token: (await logIn(felt.url, "Cass", "1357")).token });
  await expect(desk.getByRole("region", { name: "Money" })).toBeVisible();
  await expect(button(desk, "Refund a sale")).toHaveCount(0);
});
