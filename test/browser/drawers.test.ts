import { bust, buyIn, logIn, openTournament } from "../support/api.ts";
import { button, checkScreen, goTo, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const rake = [
  { category: "house", amount: 300 },
  { category: "season_reserve", amount: 200 },
];

test("a cashier counts a float, moves cash and hands over, and the night is closed and printed", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  // Wherever 06:00 is hours away, so that the night cannot turn during the test.
  await setUpVenue(api, { timeZone: new Date().getUTCHours() < 12 ? "Asia/Tokyo" : "Europe/Copenhagen" });
  await api.call("POST /operators", { body: { name: "Marta", role: "cashier", pin: "1357" } });
  const marta = await logIn(felt.url, "Marta", "1357");
  const settings = { buyIn: { amount: 2500, rake } };
  const { id, entries } = await openTournament(api, { settings, players: ["Early Bird"] });

  const phone = await open("phone", "/drawers", { token: marta.token });
  await expect(phone.getByText("€25 cash in no drawer")).toBeVisible();
  await picture(phone, "drawers-empty");
  await button(phone, "Count a float").click();
  await phone.getByRole("textbox", { name: "Float" }).fill("200");
  await picture(phone, "drawers-float");
  await button(phone, "Open with €200").click();
  const drawer = phone.getByRole("region", { name: "Drawer 1" });
  await expect(drawer).toContainText(/Expected\s*€200/);

  for (const [name, tender] of [
    ["Amara", "cash"],
    ["Mei", "cash"],
    ["Jonas", "card"],
    ["Priya", "owes"],
  ])
    entries.push(await buyIn(marta, id, name, { tender }));
  await expect(drawer).toContainText(/Expected\s*€250/);

  await button(phone, "Cash in/out").click();
  await phone.getByRole("radio", { name: "Cash out" }).check();
  await phone.getByLabel("Amount").fill("20.50");
  await phone.getByLabel("Reason").fill("Pizza for the dealers");
  await picture(phone, "drawers-cash-out");
  await button(phone, "Take cash out").click();
  await expect(drawer).toContainText(/Expected\s*€229.50/);
  await button(phone, "Undo").click();
  await expect(drawer).toContainText(/Expected\s*€250/);
  await checkScreen(phone, "drawers-phone");

  await api.call("PATCH /venue", { body: { countsBlind: true } });
  await button(phone, "Count up").click();
  await phone.getByLabel("Counted").fill("245");
  await expect(phone.locator("body")).not.toContainText(/€250|€50|€5 short/);
  await phone.keyboard.press("Escape");
  await api.call("PATCH /venue", { body: { countsBlind: false } });

  await button(phone, "Hand over").click();
  const handover = sheet(phone, "Hand over Drawer 1");
  await handover.getByRole("radio", { name: "Admin" }).check();
  await handover.getByLabel("Counted").fill("245");
  await button(handover, "Hand over").click();
  await expect(handover).toContainText("Say why it is €5 short.");
  await handover.getByLabel("Reason").fill("Wrong change");
  await checkScreen(phone, "drawers-handover");
  await button(handover, "Hand over").click();
  await expect(drawer).toContainText("Held by Admin");
  await expect(button(phone, "Count up")).toHaveCount(0);

  await api.call("POST /tournaments/{id}/start", { id });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  for (const entry of entries.slice(1)) await bust(api, id, entry);
  const body = { playerId: entries[0].playerId, direction: "payOut", amount: 5000 };
  await api.call("POST /tournaments/{id}/payments", { id, body });

  const laptop = await open("laptop", "/drawers", { token: api.token });
  await expect(button(laptop, "Count up")).toBeVisible();
  await picture(laptop, "drawers-laptop");
  await goTo(laptop, "Overview");
  await button(laptop, /^Count up Drawer 1/).click();
  await expect(laptop.getByLabel("Counted")).toBeFocused();
  await laptop.keyboard.type("195");
  await expect(laptop.getByText("It adds up")).toBeVisible();
  await expect(laptop.getByText("€25 is still to be paid to players")).toBeVisible();
  await picture(laptop, "drawers-count-up");
  await laptop.keyboard.press("Enter");
  await expect(button(laptop, /^Count up Drawer 1/)).toBeHidden();
  await expect(laptop.getByRole("dialog")).toBeHidden();
  await goTo(laptop, "Drawers");
  await expect(laptop.getByRole("region", { name: "Closed" })).toContainText("€5 short");

  await laptop.getByRole("link", { name: "Season fund" }).click();
  await button(laptop, "Withdraw").click();
  await laptop.getByLabel("Amount").fill("4");
  await laptop.getByLabel("Reason").fill("Engraving");
  await laptop.keyboard.press("Enter");
  await expect(laptop.getByRole("main")).toContainText(/Balance\s*€6/);
  await picture(laptop, "drawers-season");

  await laptop.goto("/drawers/report");
  await expect(laptop.getByRole("row", { name: /^Taken/ })).toHaveText(/€75\s*€25\s*€100/);
  await expect(laptop.getByRole("region", { name: "Drawers" })).toContainText("Wrong change");
  await picture(laptop, "drawers-report-laptop");
  await laptop.emulateMedia({ media: "print" });
  await expect(button(laptop, "Print")).toBeHidden();
  await expect(laptop.getByText("Rake: House")).toBeVisible();
  await picture(laptop, "drawers-report-paper");

  await button(phone, /Drawer 1 · €195/).click();
  await expect(sheet(phone, "Drawer 1")).toContainText("Pizza for the dealers");
  await picture(phone, "drawers-history");
  await phone.goto("/drawers/report");
  await expect(phone.getByRole("region", { name: "Owed and paid" })).toContainText(
    /Paid to players\s*-€50\s*Set against debts\s*-€25\s*Still to pay\s*€25/,
  );
  await checkScreen(phone, "drawers-report-phone");
});

test("the cage pays during play, the floor waives a drawer, and one report closes two nights", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  const settings = {
    buyIn: { amount: 2500 },
    payouts: { basisPoints: [5000, 3000, 2000], roundingUnit: 100 },
  };
  await setUpVenue(api, { timeZone: new Date().getUTCHours() < 12 ? "Asia/Tokyo" : "Europe/Copenhagen" });
  await api.call("POST /operators", { body: { name: "Marta", role: "cashier", pin: "1357" } });

  await test.step("yesterday", async () => {
    await felt.kill();
    await felt.start({ NODE_OPTIONS: `--import=${new URL("yesterday.js", import.meta.url)}` });
    const admin = await logIn(felt.url);
    const drawer = await admin.call("POST /drawers", { body: { float: 10_000 } });
    const { id, entries } = await openTournament(admin, {
      name: "Opener",
      settings,
      players: 2,
      start: true,
    });
    await admin.call("POST /tournaments/{id}/registration/close", { id });
    await bust(admin, id, entries[0]);
    await admin.call("POST /drawers/{id}/close", {
      id: drawer.id,
      body: { counted: 14_500, reason: "Change" },
    });
    await felt.kill();
    await felt.start();
  });

  const { id, entries } = await openTournament(api, { name: "Main", settings, players: 3 });
  await buyIn(api, id, "Priya", { tender: "owes" });
  const floor = await open("phone", "/", { token: api.token });
  await expect(floor.getByRole("main")).toContainText(/Players still owe €25\s*Priya €25/);
  await api.call("POST /tournaments/{id}/start", { id });
  const cage = await open(
    "laptop",
    "/",
    await logIn(felt.url, "Marta", "1357").then(({ token }) => ({ token })),
  );
  await expect(cage.getByText("You have no drawer open")).toBeVisible();
  await expect(button(cage, "I take no cash")).toHaveCount(0);
  await checkScreen(floor, "drawers-floor-without");
  await button(floor, "I take no cash").click();
  await floor.reload();
  await expect(button(floor, "Bust")).toBeVisible();
  await expect(floor.getByText("You have no drawer open")).toHaveCount(0);

  await api.call("POST /tournaments/{id}/registration/close", { id });
  for (const entry of entries.slice(0, 2)) await bust(api, id, entry);
  await expect(cage.getByText("€20 is still to be paid out")).toBeVisible();

  await floor.goto("/drawers/report");
  await expect(floor.getByRole("row", { name: /^Taken/ })).toContainText("€75");
  await button(floor, "Add the night before").click();
  await expect(floor.getByRole("heading", { name: /^2 nights from/ })).toBeVisible();
  await expect(floor.getByRole("region", { name: "Money in" })).toContainText(
    /Opener, 2 entries\s*€50\s*Main, 4 entries\s*€100\s*Total in\s*€150/,
  );
  await expect(floor.getByRole("region", { name: "Drawers" })).toContainText(/€5 short\s*Closed\s+on \d/);
  await expect(button(floor, "Add the night before")).toHaveCount(0);
  await checkScreen(floor, "drawers-series");
});
