import { logIn, openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

const box = (page) => page.getByRole("combobox", { name: "A player, an action or a page" });
const picked = (page) => page.getByRole("option", { selected: true });

async function find(page, text) {
  await page.keyboard.press("Control+k");
  await expect(box(page)).toBeFocused();
  await page.keyboard.type(text);
}

async function run(page, text) {
  await find(page, text);
  await page.keyboard.press("Enter");
  await expect(box(page)).toHaveCount(0);
}

async function closeSheet(page) {
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("a laptop runs the night from the palette and the shortcuts", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  await openTournament(api, { name: "Side event" });
  const { id } = await openTournament(api, { players: ["Søren Ås", "Sofia Costa", "Ann", "Bo"] });
  const read = () => api.call("GET /tournaments/{id}", { id });
  const laptop = await open("laptop", "/", { token: api.token });
  await expect(button(laptop, "Start the clock")).toBeVisible();

  await test.step("with nothing typed, Enter does nothing until an arrow has picked", async () => {
    await button(laptop, "Search").click();
    await expect(box(laptop)).toBeFocused();
    await laptop.keyboard.press("Enter");
    await laptop.keyboard.press("ArrowUp");
    await expect(picked(laptop)).toHaveText("Log out");
    await laptop.keyboard.press("ArrowDown");
    await expect(picked(laptop)).toHaveText(/^\s*Buy in\s+I$/);
    await expect(box(laptop)).toHaveAttribute(
      "aria-activedescendant",
      await picked(laptop).getAttribute("id"),
    );
    await checkScreen(laptop, "palette");
    await laptop.keyboard.press("Control+k");
    await expect(box(laptop)).toHaveCount(0);
  });

  await test.step("the clock, whose keys are only letters in the search", async () => {
    await run(laptop, "start");
    await expect(button(laptop, /^Pause, /)).toBeVisible();
    await expect(laptop.getByText(/^Button: Table 1, seat \d/)).toBeVisible();
    await run(laptop, "next lev");
    await expect.poll(read).toMatchObject({ clock: { state: "running", level: 2 }, shotClock: null });
  });

  await test.step("a player's sheet, and a bust that still asks who did it", async () => {
    await run(laptop, "soren as");
    await expect(button(sheet(laptop, "Søren Ås"), "Bust")).toBeVisible();
    await closeSheet(laptop);
    await run(laptop, "light");
    await find(laptop, "so");
    await checkScreen(laptop, "palette-players-light");
    await closeSheet(laptop);
    await run(laptop, "bust sof");
    await expect(button(sheet(laptop, "Who knocked out Sofia Costa?"), "Unknown")).toBeFocused();
    await laptop.keyboard.press("Enter");
    await expect.poll(read).toMatchObject({ remaining: 3 });
    await expect(laptop.getByRole("dialog")).toHaveCount(0);
  });

  await test.step("shortcuts open sheets and tabs, and leave their letter behind", async () => {
    await laptop.keyboard.press("i");
    await expect(laptop.getByLabel("Player's name")).toBeFocused();
    await expect(laptop.getByLabel("Player's name")).toHaveValue("");
    await laptop.keyboard.press("Control+k");
    await closeSheet(laptop);
    await laptop.keyboard.press("o");
    await expect(laptop.getByLabel("Name or table")).toBeFocused();
    await closeSheet(laptop);
    await laptop.keyboard.press("3");
    await expect(laptop).toHaveURL("/tables");
    await expect(laptop.getByRole("heading", { name: "Tables" })).toBeVisible();
    await laptop.keyboard.press("Tab");
    await expect(laptop.getByRole("main").locator(":focus"), "Tab passes the sidebar").toBeVisible();
    await laptop.locator(":focus").blur();
    await laptop.keyboard.press("?");
    await expect(sheet(laptop, "Hotkeys")).toContainText(/Buy in\s+I[^]*Next level/);
    await picture(laptop, "palette-hotkeys");
    await closeSheet(laptop);
  });

  await test.step("pages by another name, and the other tournament", async () => {
    await run(laptop, "tv");
    await expect(laptop).toHaveURL(/^[^?]*\/screens/);
    await run(laptop, "side");
    await expect(laptop.getByRole("banner")).toContainText("Side event");
  });

  await test.step("a viewer is offered only what they may do", async () => {
    await api.call("POST /operators", { body: { name: "Vic", role: "viewer", pin: "7391" } });
    const viewer = await open("laptop", "/", { token: (await logIn(felt.url, "Vic", "7391")).token });
    await expect(viewer.getByRole("banner")).toContainText("Tuesday");
    await find(viewer, "");
    await expect(viewer.getByRole("option", { name: "Leagues" })).toBeAttached();
    await expect(
      viewer.getByRole("option", { name: /Buy in|Bust|Pause|Staff|Webhooks|New tour/ }),
    ).toHaveCount(0);
    await viewer.keyboard.type("log out\n");
    await expect(viewer.getByText("Tap your name")).toBeVisible();
  });
});
