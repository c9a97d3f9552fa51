import { buyIn, logIn } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, test } from "./fixtures.ts";

const field = (scope, label) => scope.getByLabel(label, { exact: true });
const link = (scope, name) => scope.getByRole("main").getByRole("link", { name });
const heading = (page) => page.getByRole("heading", { level: 1 });

test("a template is built from four new blocks, and a tournament runs from it", async ({ felt, open }) => {
  await setUpVenue(felt.api);
  const page = await open("laptop", "/templates", { token: felt.api.token });
  await link(page, "New template").click();

  async function makeBlock(slot, noun, name, fillIn) {
    await button(page, new RegExp(`^${slot} Standard`)).click();
    await button(page, `New ${noun}`).click();
    const editor = sheet(page, `New ${noun}`);
    await field(editor, "Name").fill(name);
    await fillIn(editor);
    await button(editor, "Save and use it").click();
    await expect(button(page, new RegExp(`^${slot} ${name}`))).toBeVisible();
  }

  await makeBlock("Chips", "chip set", "Bar chips", async (editor) => {
    await button(editor, /^Add/).click();
  });
  await makeBlock("Buy-in", "buy-in config", "Forty", async (editor) => {
    await field(editor, "Price").fill("40");
    await field(editor, "Starting chips").fill("20000");
  });
  await makeBlock("Payouts", "payout structure", "Small field", async (editor) => {
    const from = field(editor, "From").nth(1);
    await from.fill("6");
    await button(editor, "Save and use it").click();
    await expect(from).toHaveAccessibleDescription(/leaves a gap/);
    await expect(from).toHaveValue("6");
    await expect(field(editor, "Name")).toHaveValue("Small field");
    await checkScreen(page, "templates-refusal");
    await from.fill("5");
  });
  await makeBlock("Blinds", "blind structure", "Four hours", async (editor) => {
    await button(editor, "Open the wizard").click();
    await button(page, "Use these levels").click();
    await expect(page.getByRole("dialog")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await button(sheet(page, "Leave without saving?"), "Not now").click();
  });

  await button(page, "Save template").click();
  await expect(field(page, "Name")).toHaveAccessibleDescription("Must be filled in.");
  await field(page, "Name").fill("Friday night");
  await checkScreen(page, "templates-editor-laptop");
  await button(page, "Save template").click();
  await expect(link(page, /^Friday night/)).toContainText(
    /€40.*20,000\schips.*Four hours.*Forty.*Small field.*Bar chips/s,
  );
  await checkScreen(page, "templates-list-laptop");

  await page.goto("/tournaments/new");
  await button(page, /^Friday night/).click();
  await button(page, "Open the desk").click();
  await expect(page).toHaveURL("/");
  const [{ id }] = await felt.api.all("GET /tournaments");
  for (const name of ["Ann", "Bo"]) await buyIn(felt.api, id, name);
  await button(page, "Start the clock").click();

  const { levels } = (await felt.api.all("GET /blind-structures")).at(-1);
  expect(levels[0].bigBlind).not.toBe(50);
  await expect
    .poll(() => felt.api.call("GET /tournaments/{id}", { id }))
    .toMatchObject({
      clock: { state: "running", level: 1 },
      prizePool: 8000,
      chipsInPlay: 40_000,
      settings: { levels: levels.map(({ position: _, ...level }) => level), denominations: { length: 6 } },
    });
});

test("on a phone, a built-in is duplicated, edited, deleted and brought back", async ({ felt, open }) => {
  await setUpVenue(felt.api);
  const page = await open("phone", "/templates/tournament-templates/new", { token: felt.api.token });
  await expect(page.getByText(/for 20 players/)).toBeVisible();
  await checkScreen(page, "templates-editor-phone");
  await link(page, "Back").click();
  await expect(link(page, /^HORSE/)).toBeVisible();
  await checkScreen(page, "templates-list-phone");

  // Opening a block and leaving it untouched asks nothing.
  for (const tab of ["Chips", "Payouts", "Buy-in", "Blinds"]) {
    await link(page, new RegExp(`^${tab}$`)).click();
    await link(page, /^New/).click();
    await expect(heading(page)).toContainText("New");
    await checkScreen(page, `templates-new-${tab}`);
    await link(page, "Back").click();
    await expect(heading(page)).toHaveText("Templates");
  }

  await link(page, /^Turbo/).click();
  await button(page, "Duplicate to edit").click();
  await field(page, "Name").fill("Our turbo");
  await link(page, "Back").click();
  await button(sheet(page, "Leave without saving?"), "Discard changes").click();
  await link(page, /^Turbo copy/).click();
  await field(page, "Name").fill("Our turbo");
  await button(page, "Save blind structure").click();
  await expect(link(page, /^Our turbo/)).toBeVisible();
  await checkScreen(page, "templates-blinds-phone");

  await link(page, /^Our turbo/).click();
  await button(page, "Delete").click();
  await expect(link(page, /^Turbo/)).toBeVisible();
  await expect(link(page, /^Our turbo/)).toBeHidden();
  await button(page, "Undo").click();
  await expect(heading(page)).toHaveText("Our turbo");

  const [standard] = await felt.api.all("GET /tournament-templates");
  const blindStructureId = page.url().split("/").at(-1);
  await felt.api.call("POST /tournament-templates", {
    body: { ...standard, name: "Sunday", blindStructureId },
  });
  await button(page, "Delete").click();
  await expect(page.getByText("Our turbo is in use by the template Sunday.")).toBeVisible();
});

test("Floor can look at everything and change nothing", async ({ felt, open }) => {
  await setUpVenue(felt.api);
  await felt.api.call("POST /operators", { body: { name: "Fay", role: "floor", pin: "1357" } });
  const [standard] = await felt.api.all("GET /tournament-templates");
  await felt.api.call("POST /tournament-templates", { body: { ...standard, name: "Sunday" } });
  const { token } = await logIn(felt.url, "Fay", "1357");
  const page = await open("laptop", "/templates", { token });
  await expect(link(page, /^Sunday/)).toBeVisible();
  await expect(link(page, /^New/)).toBeHidden();
  await link(page, /^Sunday/).click();
  await expect(page.getByText("Only an admin can change a template")).toBeVisible();
  await link(page, /^Blinds Standard/).click();
  await expect(page.getByText("This blind structure is built in")).toBeVisible();
  await expect(button(page, /Save|Duplicate|Delete/)).toHaveCount(0);
  await checkScreen(page, "templates-read-only");
});
