import { bust, logIn, openTournament, tablesOf } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet, tapsFor } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const FIRST =
  "Amara Søren Mei Tomás Priya Jonas Leila Kwame Ingrid Mateo Yuki Niamh Omar Freja Dmitri Zofia Ravi Elena Callum Noor".split(
    " ",
  );
const LAST =
  "Okafor Lindqvist Tanaka Ferreira Raman Weber Haddad Mensah Berg Rossi Kowalczyk Byrne Aziz Holm Volkov Novak Iyer Papadopoulos".split(
    " ",
  );

const proposals = (page) => page.getByRole("region", { name: "Moves due" }).getByRole("listitem");
const proposal = (page, text) => proposals(page).filter({ hasText: text });
const notifications = (page) => page.getByLabel("Notifications");

/** Full nine-seat tables, with the clock running and entries closed. */
async function fullRoom({ api }, tables, settings) {
  await setUpVenue(api);
  const players = Array.from({ length: tables * 9 }, (_, at) =>
    `${FIRST[at % 20]} ${LAST[(at + Math.floor(at / 20)) % 18]} ${Math.floor(at / 20) || ""}`.trim(),
  );
  const { id } = await openTournament(api, {
    tables: tablesOf(tables),
    players,
    start: true,
    settings: { maxPlayers: null, ...settings },
  });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  const at = async (table) =>
    (await api.all("GET /tournaments/{id}/entries", { id })).filter(
      ({ seat, tableName }) => seat && tableName === `Table ${table}`,
    );
  return {
    id,
    at,
    balance: () => api.call("GET /tournaments/{id}/balance", { id }),
    /** By table number, how many go out there. */
    async lose(counts) {
      for (const [table, count] of Object.entries(counts))
        for (const entry of (await at(table)).slice(0, count)) await bust(api, id, entry);
    },
  };
}

async function staff(felt, name, role = "floor") {
  await felt.api.call("POST /operators", { body: { name, role, pin: "1357" } });
  return logIn(felt.url, name, "1357");
}

test("a move takes two taps, warns of a halt, and stays on the movement screen until seated", async ({
  felt,
  open,
}) => {
  const room = await fullRoom(felt, 3);
  await room.lose({ 2: 1, 3: 3 });
  const phone = await open("phone", "/", felt.api);
  const move = proposal(phone, "Next big blind, Table 1 to Table 3");
  await expect(move).toContainText("9 players against 6");
  await expect(move.getByRole("alert")).toContainText("Halt Table 3, 3 short");
  await checkScreen(phone, "balancing-proposal");

  const [{ entryId, toSeat }] = (await room.balance()).moves;
  const mover = (await room.at(1)).find(({ id }) => id !== entryId);
  const taps = await tapsFor(phone, async () => {
    await button(move, "Who moved?").tap();
    await checkScreen(phone, "balancing-who-moved");
    await button(sheet(phone, "Who moved from Table 1?"), new RegExp(`^${mover.name} Seat`)).tap();
    await expect(notifications(phone)).toContainText(`${mover.name} to Table 3, seat ${toSeat}`);
  });
  expect(taps).toBe(2);
  await expect(proposals(phone)).toHaveCount(0);
  await expect(notifications(phone)).not.toContainText("off the list");
  await checkScreen(phone, "balancing-pending");

  await phone.getByRole("link", { name: / is moving To Table \d, seat \d/ }).tap();
  await expect(phone.getByRole("region", { name: /^To balance/ })).toContainText(
    new RegExp(`${mover.name}\\s*Table 3\\s*From Table 1, seat ${mover.seat.number}\\s*Seat ${toSeat}`),
  );
  await button(phone, "Seated").tap();
  await expect(phone.getByText("Nobody is moving")).toBeVisible();
  await phone.getByText("Earlier moves").tap();
  await expect(phone.getByRole("region", { name: /^To balance/ })).toContainText(mover.name);
});

test("a stale move closes its sheet, a dismissed one keeps its warning, and the floor may name the seat", async ({
  felt,
  open,
}) => {
  const room = await fullRoom(felt, 2);
  await room.lose({ 2: 2 });
  const phone = await open("phone", "/", felt.api);
  await button(phone, "Who moved?").tap();
  await room.lose({ 1: 1 });
  await expect(phone.getByRole("dialog")).toBeHidden();
  await expect(notifications(phone)).toContainText("the move to Table 2 is off the list");
  await expect(proposals(phone)).toHaveCount(0);

  await room.lose({ 2: 2 });
  await expect(proposals(phone)).toContainText("8 players against 5");
  await button(phone, "Dismiss the move to Table 2").tap();
  await expect(proposals(phone)).toHaveCount(0);
  await expect(phone.getByRole("alert")).toContainText(/Halt Table 2\s*3 players short/);

  await room.lose({ 2: 1 });
  await expect(proposals(phone)).toContainText("8 players against 4. Then 1 more.");
  const [{ toSeat, name, entryId }] = (await room.balance()).moves;
  const taken = (await room.at(2)).map(({ seat }) => seat.number);
  const seat = [1, 2, 3, 4, 5, 6].find((number) => number !== toSeat && !taken.includes(number));
  await button(phone, "Who moved?").tap();
  await phone.getByRole("dialog").getByLabel("To Table 2").selectOption(`Seat ${seat}`);
  await button(phone, new RegExp(`^${name} Likely`)).tap();
  await expect(proposals(phone)).toContainText("7 players against 5");
  expect((await room.at(2)).find(({ id }) => id === entryId).seat.number).toBe(seat);
});

test("a break takes two taps and can be undone; an earlier redraw asks once and the final one twice", async ({
  felt,
  open,
}) => {
  const room = await fullRoom(felt, 3, { seating: { redrawAt: [14] } });
  await room.lose({ 1: 3, 2: 3, 3: 3 });
  const phone = await open("phone", "/", felt.api);
  const broken = sheet(phone, "Table 3 is broken");
  await expect(button(phone, "Break Table 3")).toBeVisible();
  await checkScreen(phone, "balancing-break");
  await button(phone, "Break Table 3").tap();
  await button(broken, "Undo").tap();
  await expect(broken).toBeHidden();
  expect(await room.at(3)).toHaveLength(6);

  const taps = await tapsFor(phone, async () => {
    await button(phone, "Break Table 3").tap();
    await expect(broken.getByRole("listitem")).toHaveCount(6);
    await expect(broken).toContainText("1 earlier draw was undone");
    await checkScreen(phone, "balancing-broken");
    await button(broken, "All seated").tap();
    await expect(broken).toBeHidden();
  });
  expect([taps, await room.at(3)]).toEqual([2, []]);
  await expect(phone.getByRole("link", { name: /moving/ })).toBeHidden();

  await room.lose({ 1: 2, 2: 2 });
  await button(phone, "Redraw the seats").tap();
  await expect(sheet(phone, "The redraw").getByRole("listitem")).toHaveCount(14);
  await button(phone, "All seated").tap();

  await room.lose({ 1: 3, 2: 2 });
  const other = await open("phone", "/", await staff(felt, "Marta"));
  await button(other, "Draw the final table").tap();
  const final = sheet(phone, "The final table");
  const finalTaps = await tapsFor(phone, async () => {
    await button(phone, "Draw the final table").tap();
    await phone.getByLabel("Play it at").selectOption("Table 2");
    await checkScreen(phone, "balancing-final-asks");
    expect(await room.at(1)).toHaveLength(4);
    await button(phone, "Draw seats").tap();
    await expect(final.getByRole("listitem")).toHaveCount(9);
  });
  expect(finalTaps).toBe(2);
  expect(await room.at(2)).toHaveLength(9);
  await expect(final.getByText("Button", { exact: true })).toHaveCount(1);
  await checkScreen(phone, "balancing-final");
  await expect(other.getByRole("dialog")).toBeHidden();
});

test("four staff share the moves of a 40-table room", async ({ felt, open }) => {
  test.slow();
  const room = await fullRoom(felt, 40);
  await room.lose({ 12: 2, 23: 2, 31: 2 });
  const phones = [];
  for (const name of ["Marta", "Idris", "Lena", "Paolo"])
    phones.push(await open("phone", "/", await staff(felt, name)));
  const [marta, idris, lena, paolo] = phones;

  await button(proposal(marta, "Table 40 to Table 12"), "I'll go").tap();
  await button(proposal(idris, "Table 39 to Table 23"), "Who moved?").tap();
  await expect(proposal(lena, "Table 39 to Table 23")).toContainText("Idris is on it");
  await room.lose({ 5: 2 });
  await expect(proposal(marta, "Table 40 to Table 12")).toContainText("You are on it");
  await expect(proposals(lena)).toHaveCount(4);
  await expect(sheet(idris, "Who moved from Table 39?")).toBeVisible();
  await proposals(lena).last().scrollIntoViewIfNeeded();
  await checkScreen(lena, "balancing-40-phone");

  await button(idris, "Close").tap();
  await expect(proposals(lena).filter({ hasText: "Idris" })).toHaveCount(0);
  await button(proposal(paolo, "Marta is on it"), "Take over").tap();
  await expect(proposal(marta, "Table 40 to Table 12")).toContainText("Paolo is on it");
  await button(paolo, "Leave it").tap();
  await expect(button(lena, "Show 1 more move")).toBeVisible();

  await room.lose({ 31: 1 });
  await button(lena, "Not yet").tap();
  await expect(proposals(lena).first()).toContainText("Halt Table 31");
  const laptop = await open("laptop", "/tables", felt.api);
  await button(laptop, /^Show \d more/).click();
  await expect(proposals(laptop)).toHaveCount(5);
  await checkScreen(laptop, "balancing-40-laptop");

  await lena.goto("/tables");
  await button(lena, "Breaking order").scrollIntoViewIfNeeded();
  await picture(lena, "balancing-40-tools");
  await button(lena, "Breaking order").tap();
  await expect(sheet(lena, "Breaking order")).toContainText(
    /Table 31\s*6 players\s*Can break now.*At 342 left/s,
  );
  await checkScreen(lena, "balancing-order");

  await button(proposal(marta, "to Table 5"), "Who moved?").tap();
  await button(marta, /Likely/).tap();
  await room.lose({ 31: 1 });
  await button(paolo, "Break Table 31").tap();
  await button(paolo, "Close").tap();
  await paolo.getByRole("link", { name: /^6 players moving/ }).tap();
  await expect(paolo.getByRole("main").getByRole("listitem")).toHaveCount(6);
  await checkScreen(paolo, "balancing-moves-phone");

  const viewer = await open("tv", "/tables", await staff(felt, "Noor", "viewer"));
  await viewer.getByRole("link", { name: "Moves", exact: true }).waitFor();
  await expect(button(viewer, /^(Breaking order|Redraw|Who moved)/)).toHaveCount(0);
  await viewer.getByRole("link", { name: "Moves", exact: true }).click();
  await button(viewer, "Full screen").click();
  await expect(viewer.locator(":fullscreen").getByRole("listitem")).toHaveCount(6);
  await picture(viewer, "balancing-moves-tv");
  await button(paolo, "All seated").tap();
  await expect(viewer.getByText("Nobody is moving")).toBeVisible();
});

test("the settings change who moves, and stud and mixed games read by their own rule", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  const room = await fullRoom(felt, 2);
  const { id } = room;
  await room.lose({ 2: 2 });
  const phone = await open("phone", "/settings?section=options", api);
  for (const title of ["Balancing", "Breaks and redraws", "The bubble"])
    await phone.getByText(title, { exact: true }).tap();
  await phone.getByLabel("Who moves").selectOption("The first player after the button");
  await phone.getByLabel("Halt a table that is").selectOption("Never halt");
  await phone.getByLabel("First to break").selectOption("The table opened last");
  await phone.getByLabel("Players at the final table").selectOption("8");
  await phone.getByLabel("Off the clock for each hand").fill("90");
  await phone.getByLabel("Wait for a head count").check();
  const points = phone.getByLabel("Also redraw at");
  await points.fill("12, two");
  await points.blur();
  await expect(points).toHaveAccessibleDescription(/^Must be up to ten whole numbers/);
  await points.fill("12 15");
  await checkScreen(phone, "balancing-settings");
  await button(phone, "Save").tap();
  await expect
    .poll(async () => (await api.call("GET /tournaments/{id}", { id })).settings.seating)
    .toMatchObject({
      mover: "afterButton",
      haltGap: null,
      breakOrder: "lastTable",
      finalTableSize: 8,
      redrawAt: [15, 12],
      handForHandSeconds: 90,
      waitsForHeadCount: true,
    });
  await phone.goto("/");
  await expect(proposals(phone)).toContainText("First after the button, Table 1 to Table 2");

  const { levels } = (await api.call("GET /tournaments/{id}", { id })).settings;
  const stud = {
    durationSeconds: 1200,
    smallBlind: 0,
    bigBlind: 0,
    stud: { ante: 25, bringIn: 100, completion: 200 },
  };
  const change = (settings) => api.call("PATCH /tournaments/{id}", { id, body: { settings } });
  await change({ seating: { mover: "nextBigBlind" }, levels: [stud, ...levels.slice(1)] });
  await expect(proposals(phone)).toContainText(
    /Next big blind, Table 1 to Table 2.*go by the parked button/s,
  );
  await change({ levels: [stud, stud] });
  await expect(proposals(phone)).toContainText(/Seat \d, Table 1 to Table 2.*the seat last vacated/s);
});
