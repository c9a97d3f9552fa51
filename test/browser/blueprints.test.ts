import { openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

test("an admin saves a layout, and a new tournament takes it around a table in use", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const room = [];
  while (room.length < 4) room.push({ roomTableId: (await api.call("POST /room/tables")).id });
  await openTournament(api, { name: "Side event", tables: [room[0]] });
  const phone = await open("phone", "/room", { token: api.token });

  await phone.getByRole("link", { name: "Blueprints" }).click();
  await button(phone, "New blueprint").click();
  const editor = sheet(phone, "New blueprint");
  const row = (name) => editor.getByRole("listitem").filter({ hasText: name });
  await editor.getByLabel("Name").fill("Tuesday");
  await expect(button(editor, "Tables of Side event")).toBeVisible();
  await picture(phone, "phone-blueprint-new");
  await button(editor, "The whole room").click();
  await row("Table 4").getByText("9 seats").click();
  await button(editor, "Remove Table 4").click();
  await row("Table 3").getByText("9 seats").click();
  await row("Table 3").getByLabel("Seats").selectOption("8");
  await button(editor, "Block seat 5").click();
  await button(editor, "Move Table 3 up").click();
  await checkScreen(phone, "phone-blueprint-editor");
  await button(editor, "Save").click();

  await button(phone, "Duplicate Tuesday").click();
  await button(phone, "Delete Tuesday copy 1").click();
  await button(phone, "Undo").click();
  await expect(phone.getByRole("main").getByText("3 tables, 25 seats")).toHaveCount(2);
  await checkScreen(phone, "phone-blueprints");
  const laptop = await open("laptop", "/room/blueprints", { token: api.token });
  await expect(button(laptop, "Edit Tuesday")).toBeVisible();
  await checkScreen(laptop, "laptop-blueprints");

  await phone.goto("/tournaments/new");
  await phone.getByLabel("Name", { exact: true }).fill("Main");
  await phone.getByLabel("Blueprint").selectOption("Tuesday");
  await phone.getByText("Table 1 is in use by Side event: Table 4 steps in.").scrollIntoViewIfNeeded();
  await checkScreen(phone, "phone-blueprint-choice");
  await button(phone, "Open the desk").click();
  await expect(phone.getByRole("banner")).toContainText("Main");
  const [{ id }] = await api.all("GET /tournaments");
  expect(await api.all("GET /tournaments/{id}/tables", { id })).toMatchObject([
    { name: "Table 4", seats: 9 },
    { name: "Table 3", seats: 8, blockedSeats: [5] },
    { name: "Table 2", seats: 9 },
  ]);
});
