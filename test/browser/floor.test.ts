import { bust, buyIn, openTournament, tablesOf } from "../support/api.ts";
import { button, checkScreen, goTo, setUpVenue, sheet, tapsFor } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const NAMES = [
  "Ann Berg",
  "Bo Lind",
  "Cy Okafor",
  "Di Marsh",
  "Ed Novak",
  "Fay Duval",
  "Gus Holm",
  "Hana Kim",
  "Ivo Petrov",
  "Jo Reyes",
  "Kai Strand",
  "Lucía Fernández-Ortega",
];
const dialog = (page) => page.getByRole("dialog");
const card = (page, name) => page.getByRole("region", { name });
const row = (page, { name }) => button(dialog(page), new RegExp(`^${name}`));
const show = (page, name) => page.getByRole("radio", { name }).tap();

async function night({ api }, plan) {
  await setUpVenue(api);
  const { id, entries } = await openTournament(api, {
    players: NAMES,
    tables: tablesOf(2, 6),
    start: true,
    ...plan,
  });
  const at = (name) =>
    entries.filter(({ tableName }) => tableName === name).sort((a, b) => a.seat.number - b.seat.number);
  return { api, id, at, view: () => api.call("GET /tournaments/{id}", { id }) };
}

test("the bubble is counted, and played hand-for-hand", async ({ felt, open }) => {
  const { api, id, at, view } = await night(felt, { tables: tablesOf(4, 3) });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  const [[ann, bo, cy], [di, ed, fay]] = [at("Table 1"), at("Table 2")];
  const { payouts } = await view();
  expect(payouts).toHaveLength(3);
  for (const out of [...at("Table 3"), ...at("Table 4")]) await bust(api, id, out);
  const phone = await open("phone", "/floor", { token: api.token });
  const tv = await open("tv", "/tv");

  await test.step("a head count finds a bust that nobody recorded", async () => {
    await button(phone, "Start a head count").tap();
    const taps = await tapsFor(phone, async () => {
      await button(phone, "Table 1, Count").tap();
      await checkScreen(phone, "floor-heads-pad");
      await button(dialog(phone), "3").tap();
      await expect(button(phone, "Table 1, Agrees")).toBeVisible();
    });
    expect(taps).toBe(2);
    await button(phone, "Table 2, Count").tap();
    await button(dialog(phone), "2").tap();
    await expect(card(phone, "Head count")).toContainText("Table 2: 2 counted, Felt had 3");
    await checkScreen(phone, "floor-heads");
    await button(phone, "Who is missing?").tap();
    await expect(row(phone, ann)).toHaveCount(0);
    await row(phone, fay).tap();
    await button(dialog(phone), "Unknown").tap();
    await button(phone, "Count again").tap();
    await button(dialog(phone), "2").tap();
    await expect(card(phone, "Head count")).toContainText("Every table agrees");
    await button(phone, "Put away").tap();
  });

  await test.step("the Overview starts it, and each hand is 1 tap and 2 minutes", async () => {
    await goTo(phone, "Overview");
    // The page that is leaving has the same button.
    await expect(card(phone, "Head count")).toBeHidden();
    await button(phone, "Start hand-for-hand").tap();
    await expect(tv.locator("body")).toContainText("Hand for hand: 2 from the money");
    await picture(tv, "floor-tv");
    const before = (await view()).clock.remainingMs;
    await checkScreen(phone, "floor-overview");
    const taps = await tapsFor(phone, async () => {
      await button(phone, "Next hand").tap();
      await expect(phone.getByText("Hand 2. 0 of 2 tables done")).toBeVisible();
    });
    expect(taps).toBe(1);
    expect((await view()).clock).toMatchObject({ state: "paused", remainingMs: before - 120_000 });
  });

  await test.step("busts at two tables tie, and at one the larger stack places higher", async () => {
    await button(phone.getByRole("banner"), /Hand for hand/).tap();
    await button(phone, "Table 2, 2 in").tap();
    await expect(card(phone, "Hand for hand")).toContainText("1 of 2 tables done");
    for (const [out, by] of [
      [ann, cy],
      [di, ed],
    ]) {
      await button(phone, "Bust").tap();
      await row(phone, out).tap();
      await row(phone, by).tap();
      await expect(dialog(phone)).toHaveCount(0);
    }
    const out = phone.getByRole("group", { name: "Out on this hand" });
    await expect(out.getByRole("definition")).toHaveText(["Tied 4th", "Tied 4th"]);
    await checkScreen(phone, "floor-hand");

    await button(phone, "Bust").tap();
    await row(phone, bo).tap();
    await phone.getByRole("textbox", { name: bo.name }).fill("9000");
    await row(phone, cy).tap();
    await expect(phone.getByText(`Give a stack for ${ann.name} too`)).toBeVisible();
    await phone.getByRole("textbox", { name: ann.name }).fill("3000");
    await row(phone, cy).tap();
    await expect(out.getByRole("term")).toHaveCount(3);
    const results = await api.all("GET /tournaments/{id}/results", { id });
    const [annWins, boWins, diWins] = [ann, bo, di].map(
      ({ name }) => results.find((each) => each.name === name).prize,
    );
    expect([annWins, annWins + boWins + diWins]).toEqual([0, payouts[2].amount]);
    expect(boWins).toBeGreaterThan(diWins);
    expect(diWins).toBeGreaterThan(0);
    const laptop = await open("laptop", "/floor", { token: api.token });
    await expect(card(laptop, "Hand for hand")).toContainText(bo.name);
    await checkScreen(laptop, "floor-laptop-bubble");

    await button(phone, "End hand-for-hand").tap();
    await expect(tv.locator("body")).not.toContainText("Hand for hand");
    expect((await view()).clock.state).toBe("running");
  });
});

test("where the room waits for a head count, the TV is in the money only after it", async ({
  felt,
  open,
}) => {
  const { api, id, at } = await night(felt, {
    tables: tablesOf(4, 3),
    settings: { seating: { waitsForHeadCount: true } },
  });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  for (const out of [2, 3, 4].flatMap((table) => at(`Table ${table}`))) await bust(api, id, out);
  const phone = await open("phone", "/", { token: api.token });
  const tv = await open("tv", "/tv");
  await expect(tv.locator("body")).toContainText("Please stay in your seats");
  await phone.getByRole("link", { name: "Count heads" }).tap();
  await button(phone, "Start a head count").tap();
  await button(phone, "Table 1, Count").tap();
  await button(dialog(phone), "3").tap();
  await expect(card(phone, "Hand for hand")).toContainText("In the money");
  await expect(tv.locator("body")).toContainText("Next jump");
});

test("alternates are seated, called, skipped and refunded", async ({ felt, open }) => {
  const { api, id, at, view } = await night(felt);
  for (const name of ["Mia Roth", "Nils Dahl", "Oona Hart", "Pia Voss", "Raj Mehta", "Sol Baker"])
    await buyIn(api, id, name);
  const [ann, bo, cy] = at("Table 2");
  const phone = await open("phone", "/", { token: api.token });
  const tv = await open("tv", "/tv");

  await expect(phone.getByRole("main")).toContainText(/1 Mia Roth\s*2 Nils Dahl\s*3 Oona Hart/);
  await bust(api, id, ann);
  const taps = await tapsFor(phone, async () => {
    const seat = button(phone, `Seat alternate 1 at Table 2, seat ${ann.seat.number}`);
    await expect(seat).toBeVisible();
    await checkScreen(phone, "floor-seat-alternate");
    await seat.tap();
    await expect(phone.getByText(`Mia Roth to Table 2, seat ${ann.seat.number}`)).toBeVisible();
  });
  expect(taps).toBe(1);

  for (const out of [bo, cy]) await bust(api, id, out);
  await phone.getByRole("link", { name: "Queue" }).tap();
  const queue = card(phone, "Alternates").getByRole("listitem");
  await button(phone, "Call Nils Dahl").tap();
  await expect(tv.locator("body")).toContainText("Calling alternate 2");
  await picture(tv, "floor-tv-calling");
  await expect(queue).toHaveText([/Called just now/, /A seat is free/, /About 1 min/, /About/, /About/]);
  await checkScreen(phone, "floor-alternates");
  const laptop = await open("laptop", "/floor", { token: api.token });
  await expect(card(laptop, "Alternates")).toContainText("Sol Baker");
  await checkScreen(laptop, "floor-laptop-alternates");

  await button(phone, "Skip Nils Dahl").tap();
  await expect(queue.last()).toContainText(/2\s*Nils Dahl/);
  await expect(tv.locator("body")).not.toContainText("Calling");
  await button(queue, /^2 Nils Dahl/).tap();
  await button(dialog(phone), /^Refund/).tap();
  await button(sheet(phone, "Refund this?"), "Refund").tap();
  await expect(queue).toHaveCount(4);
  await button(phone, "Seat alternate 3").tap();
  await expect(queue).toHaveText([/Pia/, /Raj/, /Sol/]);
  expect(await view()).toMatchObject({ remaining: 11, alternates: 3 });
});

test("a player is penalised, let back, counted, locked and disqualified", async ({ felt, open }) => {
  const { api, id, at, view } = await night(felt);
  const [ann] = at("Table 1");
  const { chipsInPlay } = await view();
  const phone = await open("phone", "/floor?show=penalties", { token: api.token });

  await button(phone, "Penalty").tap();
  await row(phone, ann).tap();
  await show(phone, "Sit out");
  await show(phone, "Minutes");
  await phone.getByLabel("How many minutes").fill("500");
  await phone.getByLabel("Reason").fill("Exposed cards");
  await button(phone, "Give the penalty").tap();
  await expect(dialog(phone)).toContainText("Must be at most 240");
  await phone.getByLabel("How many minutes").fill("10");
  await checkScreen(phone, "floor-penalty");
  await button(phone, "Give the penalty").tap();
  await expect(card(phone, "Penalties").getByRole("timer")).toHaveText(/09:[345]\d/);
  await expect(card(phone, "Penalties")).toContainText("Exposed cards");
  await checkScreen(phone, "floor-penalties");
  await goTo(phone, "Overview");
  await button(card(phone, "Sitting out"), `Back in: ${ann.name}`).tap();
  await expect(card(phone, "Sitting out")).toHaveCount(0);

  await goTo(phone, "Players");
  await phone.getByRole("table").getByText(ann.name).tap();
  const own = card(phone, "On the floor");
  await button(own, "Penalty").tap();
  await expect(sheet(phone, /^Penalty/)).toContainText(/Not their first\s*10 minutes/);
  await show(phone, "Sit out");
  await button(phone, "Give the penalty").tap();
  await expect(own).toContainText("1 round (6 hands)");
  await button(own, "Chip count").tap();
  await phone.getByRole("textbox", { name: ann.name }).fill("8000");
  await button(phone, "Save the count").tap();
  await expect(own).toContainText(/8,000 \(\d+ BB\)/);
  await button(own, "Move, lock").tap();
  await button(phone, /^Lock to Table 1/).tap();
  await expect(button(own, "Seat locked")).toBeVisible();
  await checkScreen(phone, "floor-player");

  await button(own, "Out of play").tap();
  const removal = sheet(phone, /out of play/);
  await button(removal, "Disqualify").tap();
  await expect(removal).toContainText("Count their stack first");
  await removal.getByLabel("Their stack").fill("7500");
  await checkScreen(phone, "floor-disqualify");
  await button(removal, "Disqualify").tap();
  await expect(own).toContainText("Disqualified");
  expect(await view()).toMatchObject({ remaining: 11, chipsInPlay: chipsInPlay - 7500 });
  await button(phone, "Undo").tap();
  await expect(button(own, "Penalty")).toBeVisible();
  expect(await view()).toMatchObject({ remaining: 12, chipsInPlay });
  expect(await api.all("GET /tournaments/{id}/penalties", { id })).toHaveLength(2);
});

test("stacks are counted table by table, and checked against the chips in play", async ({ felt, open }) => {
  const { api, at, view } = await night(felt);
  const each = (await view()).averageStack;
  const phone = await open("phone", "/floor?show=stacks", { token: api.token });
  const counts = card(phone, "Chip counts");
  const [ann, bo] = at("Table 2");

  async function type(table, stacks) {
    await button(phone, new RegExp(`^${table},`)).tap();
    await expect(dialog(phone).getByRole("textbox").first()).toBeFocused();
    await phone.keyboard.type(stacks.join("\n"));
  }

  const taps = await tapsFor(phone, async () => {
    await type("Table 1", [each + 500, each - 500, each, each, each, each]);
    await button(phone, "Save the count").tap();
    await expect(counts).toContainText("6 stacks not counted");
  });
  expect(taps).toBe(2);

  await type("Table 2", [each * 10, 0, each, each, each, each]);
  await expect(dialog(phone)).toContainText("10 times the average");
  await button(phone, "Save the count").tap();
  await expect(phone.getByRole("textbox", { name: bo.name })).toHaveAccessibleDescription(/Bust them/);
  await checkScreen(phone, "floor-stacks-sheet");
  await phone.getByRole("textbox", { name: ann.name }).fill(String(each));
  await phone.getByRole("textbox", { name: bo.name }).fill(String(each - 1000));
  await button(phone, "Save the count").tap();
  await expect(counts).toContainText("The counts are 1,000 short");
  await checkScreen(phone, "floor-stacks");

  await type("Table 2", ["", each, "", "", "", "\n"]);
  await expect(counts).toContainText("The counts match the chips in play");

  await phone.goto("/players");
  const players = phone.getByRole("table", { name: "Players" });
  await button(players, "Chips").tap();
  await expect(players.getByRole("row").nth(1)).toContainText((each - 500).toLocaleString("en-GB"));
  await checkScreen(phone, "players-by-chips");
});
