import { ADMIN_PIN } from "../support/api.ts";
import { button, checkScreen, goTo, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const NAMES = [
  ...[
    "Søren Holm",
    "Amara Okafor",
    "Mei Tanaka",
    "Luca Bianchi",
    "Freja Lund",
    "Tomás Rivera",
    "Priya Nair",
    "Jonas Weber",
    "Chloé Martin",
    "Omar Haddad",
  ],
  ...[
    "Ingrid Berg",
    "Marek Nowak",
    "Niamh Byrne",
    "Kofi Mensah",
    "Elif Demir",
    "Viktor Petrov",
    "Sofia Costa",
    "Daan Visser",
    "Hana Kim",
    "<b>Bobby</b> O'Neil",
  ],
];

async function bustOnScreen(phone, name) {
  await button(phone, "Bust").click();
  await button(sheet(phone, "Who is out?"), new RegExp(`^${name}`)).click();
  await button(sheet(phone, `Who knocked out ${name}?`), "Unknown").click();
  await expect(phone.getByRole("dialog")).toBeHidden();
}

/** Does what the Overview asks of the floor until the tables are fair. Returns what that was. */
async function keepTablesFair(phone, api, id) {
  const done = [];
  for (;;) {
    const { moves, tableToBreak, redraw } = await api.call("GET /tournaments/{id}/balance", { id });
    if (redraw) {
      await button(phone, "Draw the final table").click();
      await button(phone, "Draw seats").click();
      await button(sheet(phone, "The final table"), "All seated").click();
      done.push("redraw");
    } else if (tableToBreak) {
      await button(phone, `Break ${tableToBreak.name}`).click();
      await expect(sheet(phone, `${tableToBreak.name} is broken`)).toBeVisible();
      await picture(phone, "phone-table-broken");
      await button(phone, "All seated").click();
      done.push("break");
    } else if (moves.length > 0) {
      const { name, fromTableName, toTableName } = moves[0];
      const proposal = phone
        .getByRole("listitem")
        .filter({ hasText: `Next big blind, ${fromTableName} to ${toTableName}` });
      await button(proposal, "Who moved?").click();
      await picture(phone, "phone-move");
      await button(sheet(phone, /^Who moved/), new RegExp(`^${name}`)).click();
      await expect(phone.getByRole("dialog")).toBeHidden();
      await expect(phone.getByLabel("Notifications")).toContainText(`${moves[0].name} to`);
      done.push("move");
    } else return done;
  }
}

test("a director runs a whole night from a phone, through a crash, with a TV showing it", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  const phone = await open("phone");
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);

  await test.step("log in and set the venue up", async () => {
    await expect(phone.getByLabel("PIN")).toBeVisible();
    await checkScreen(phone, "phone-log-in");
    for (const digit of ADMIN_PIN) await button(phone, digit).click();
    await button(phone, "Log in").click();
    await phone.getByLabel("Venue name").fill("The Copper Kettle");
    await phone.getByLabel("Currency").selectOption("EUR");
    await phone.getByLabel("Time zone").selectOption("Europe/Copenhagen");
    await checkScreen(phone, "phone-set-up");
    await button(phone, "Continue").click();
  });

  await test.step("pick Standard and buy twenty players in", async () => {
    await expect(phone.getByText("No tournament tonight yet")).toBeVisible();
    await picture(phone, "phone-empty");
    await phone.getByRole("link", { name: "New tournament" }).click();
    await button(phone, /^Standard/).click();
    await phone.getByLabel("Name", { exact: true }).fill("Tuesday Freezeout");
    await expect(phone.getByText(/for 24 players/)).toBeVisible();
    await checkScreen(phone, "phone-new-tournament");
    await button(phone, "Open the desk").click();
    await button(phone, "Buy in").click();
    const desk = sheet(phone, "Buy in");
    for (const name of NAMES) {
      await desk.getByRole("searchbox").fill(name);
      await button(desk, `${name} New player €20`).click();
      await expect(desk.getByRole("status")).toHaveText(new RegExp(`${name}\\s*Table [123], seat \\d`));
    }
    await desk.getByRole("searchbox").fill("so");
    await expect(desk.getByText("Sofia Costa")).toBeVisible();
    await checkScreen(phone, "phone-buy-in");
    await button(desk, "Receipt").click();
    await expect(sheet(phone, "Receipt")).toContainText(/No\. \w{6}-00020/);
    await picture(phone, "phone-receipt");
    await button(sheet(phone, "Receipt"), "Close").click();
    await button(desk, "Close").click();
  });

  const [{ id }] = await api.all("GET /tournaments");
  const tv = await open("tv", "/tv");

  await test.step("start the clock, and pause it with one tap", async () => {
    await picture(phone, "phone-before-start");
    await button(phone, "Start the clock").click();
    await expect(tv.locator("body")).toContainText(/19:5\d/);
    await expect(tv.locator("body")).toContainText("Tuesday Freezeout", { ignoreCase: true });
    await button(phone, /^Pause, /).click();
    await expect(tv.getByText(/paused/i).first()).toBeVisible();
    await button(phone, /^Resume, /).click();
    await expect(tv.getByText(/paused/i)).toHaveCount(0);
    await checkScreen(phone, "phone-overview");
  });

  // Emptying one table first makes sure that the floor has moves to accept.
  const seated = await api.all("GET /tournaments/{id}/entries", { id });
  const atShortTable = (entry) =>
    Number(seated.filter((other) => other.tableName === entry.tableName).length === 6);
  const order = seated.toSorted((a, b) => atShortTable(b) - atShortTable(a)).map((entry) => entry.name);
  const winner = order.pop();

  await test.step("bust the wrong player, and undo it from the feed", async () => {
    const { seat } = seated.find((entry) => entry.name === winner);
    await bustOnScreen(phone, winner);
    await button(phone, `Undo: ${winner} busted`).click();
    await expect(sheet(phone, "Undo this?")).toContainText("20th → in");
    await checkScreen(phone, "phone-undo");
    await button(phone, "Undo it").click();
    await expect(phone.getByRole("banner")).toContainText("20 of 20");
    expect(await api.all("GET /tournaments/{id}/entries", { id })).toContainEqual(
      expect.objectContaining({ name: winner, seat }),
    );
    await button(phone, "Close entries").click();
  });

  const floorWork = [];
  for (const [index, name] of order.entries()) {
    await bustOnScreen(phone, name);
    floorWork.push(...(await keepTablesFair(phone, api, id)));
    if (index !== 9) continue;
    await test.step("kill the server and start it again", async () => {
      const before = await api.all("GET /tournaments/{id}/entries", { id });
      await felt.kill();
      await expect(phone.getByText(/Offline since/)).toBeVisible();
      await picture(phone, "phone-offline");
      await felt.start();
      await expect(phone.getByText(/Offline since/)).toBeHidden();
      expect(await api.all("GET /tournaments/{id}/entries", { id })).toEqual(before);
      expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({
        remaining: 10,
        clock: { state: "running" },
      });
    });
  }
  expect(floorWork).toContain("move");
  expect(floorWork.filter((work) => work !== "move")).toEqual(["break", "redraw"]);

  await expect(phone.getByRole("heading", { name: winner })).toBeVisible();
  await expect(tv.locator("body")).toContainText(winner, { ignoreCase: true });
  await checkScreen(phone, "phone-winner");
  await goTo(phone, "Players");
  const rows = phone.getByRole("row");
  await expect(rows.nth(1)).toHaveText(new RegExp(`${winner}\\s*Winner.*€200`, "s"));
  await expect(rows.nth(2)).toHaveText(/2nd.*€120/s);
  await expect(rows.nth(3)).toHaveText(/3rd.*€80/s);
  expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({
    phase: "completed",
    prizePool: 40_000,
  });
});
