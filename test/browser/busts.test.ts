import { openTournament, tablesOf } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet, tapsFor } from "./console.ts";
import { expect, test } from "./fixtures.ts";

const seat = (page, { name, seat }) => button(page.getByRole("dialog"), `${name}, seat ${seat.number}`);
const row = (page, { name }) => button(page.getByRole("dialog"), new RegExp(`^${name}\\b`));

async function room({ api }, open, tables, players) {
  await setUpVenue(api);
  const { id, entries } = await openTournament(api, { players, tables: tablesOf(tables), start: true });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  return {
    phone: await open("phone", "/", { token: api.token }),
    at: (name) => entries.filter(({ tableName }) => tableName === name),
    results: () => api.all("GET /tournaments/{id}/results", { id }),
  };
}

test("a bust takes 3 taps, and a double bust 4 with its stacks", async ({ felt, open }) => {
  const { phone, at, results } = await room(felt, open, 2, 16);
  const [ann, bo, cy, di] = at("Table 1");

  const plain = await tapsFor(phone, async () => {
    await button(phone, "Bust").tap();
    await checkScreen(phone, "bust-who");
    await seat(phone, ann).tap();
    await row(phone, di).tap();
    await expect(phone.getByText(`${ann.name} is 16th`)).toBeVisible();
  });
  expect(plain).toBe(3);

  const double = await tapsFor(phone, async () => {
    await button(phone, "Bust").tap();
    await button(phone, `Several out: ${bo.name} and…`).tap();
    await seat(phone, cy).tap();
    await expect(phone.getByRole("textbox", { name: bo.name })).toBeFocused();
    await phone.keyboard.type("4000\n12.5k");
    await checkScreen(phone, "bust-double");
    await row(phone, di).tap();
    await expect(phone.getByRole("banner")).toContainText("13 of 16");
  });
  expect(double).toBe(4);
  expect((await results()).slice(-3).map(({ name, place }) => [name, place])).toEqual([
    [cy.name, 14],
    [bo.name, 15],
    [ann.name, 16],
  ]);
  expect((await results()).find(({ name }) => name === di.name).knockouts).toBe(3);
});

test("in a room of 40 tables a bust goes by table, then seat, in 3 taps", async ({ felt, open }) => {
  const { phone, at } = await room(felt, open, 40, 120);
  const [ann, bo, cy] = at("Table 37");

  const taps = await tapsFor(phone, async () => {
    await button(phone, "Bust").tap();
    await expect(button(sheet(phone, "Who is out?"), "Table 40, 3 in")).toBeInViewport({ ratio: 1 });
    await checkScreen(phone, "bust-tables");
    await button(sheet(phone, "Who is out?"), "Table 37, 3 in").tap();
    await checkScreen(phone, "bust-seats");
    await button(phone, `Out, eliminator unknown: ${ann.name}`).tap();
    await expect(phone.getByText(`${ann.name} is 120th`)).toBeVisible();
  });
  expect(taps).toBe(3);

  const withEliminator = await tapsFor(phone, async () => {
    await button(phone.getByRole("group", { name: "Bust at a table" }), "Table 37, 2 in").tap();
    await seat(phone, bo).tap();
    await row(phone, cy).tap();
    await expect(phone.getByText(`${bo.name} is 119th`)).toBeVisible();
  });
  expect(withEliminator).toBe(3);
});
