import { openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";
import { bustBy, expectWinner, fromTemplate, undoLast } from "./formats.ts";

const field = (page, label) => page.getByLabel(label, { exact: true });

/** The first player knocks out the rest, and the first bust is undone and made again. */
async function playOut({ page, seated }) {
  const [winner, first] = await seated();
  await bustBy(page, first, winner);
  await undoLast(page);
  for (const out of (await seated()).slice(1)) await bustBy(page, out, winner);
  await expectWinner(page, winner);
}

for (const [template, minutes, maxPlayers, bountyWon] of [
  ["Regular", "10", 180, 0],
  ["Hyper Turbo", "05", 90, 0],
  ["Bounty", "10", 180, 2000],
]) {
  test(`${template} waits for four players, and plays to its end`, async ({ felt, open }) => {
    const night = await fromTemplate(felt, open, template, {
      setUp: (page) => field(page, "Expected players").fill("4"),
    });
    const { page } = night;
    await night.enter(3);
    await expect(button(page, "1 more player to start")).toBeDisabled();
    await expect(page.getByRole("timer")).toHaveText(`${minutes}:00`);
    await night.enter(1);
    await button(page, "Start the clock").click();
    await playOut(night);
    expect(await night.read()).toMatchObject({ phase: "completed", settings: { maxPlayers } });
    expect((await night.results())[0]).toMatchObject({ place: 1, knockouts: 3, bountyWon });
  });
}

test("a sit-and-go is ready to start when full, and plays to its end", async ({ felt, open }) => {
  const night = await fromTemplate(felt, open, "Sit-and-Go", {
    async setUp(page) {
      await expect(field(page, "Players to fill it")).toHaveValue("9");
      await field(page, "Players to fill it").fill("4");
      await picture(page, "formats-new-sit-and-go", { fullPage: true });
    },
  });
  const { page } = night;
  await night.enter(3);
  await expect(page.getByText("3 of 4 seats sold")).toBeVisible();
  await expect(button(page, "1 more player to start")).toBeDisabled();
  await picture(page, "formats-sit-and-go-filling", { fullPage: true });
  await night.enter(1);
  await expect(page.getByText("Full, and ready to start")).toBeVisible();
  await expect(button(page, "Buy in")).toBeHidden();
  await expect(page.getByText("Every seat is sold")).toBeVisible();
  await checkScreen(page, "formats-sit-and-go-full");
  await button(page, "Start the clock").click();
  await expect(page.getByText("Entries are closed", { exact: true })).toBeVisible();
  await expect(button(page, "Reopen entries")).toBeHidden();
  await playOut(night);
  expect((await night.results()).map(({ place }) => place)).toEqual([1, 2, 3, 4]);
});

test("a satellite is aimed at an event, and its format locks with the first entry", async ({
  felt,
  open,
}) => {
  await setUpVenue(felt.api);
  await openTournament(felt.api, { name: "Main Event", settings: { buyIn: { amount: 55_000 } } });
  const { page, enter, read } = await fromTemplate(felt, open, "Standard", {
    async setUp(page) {
      await field(page, "Format").selectOption("Satellite");
      await button(page, "Open the desk").click();
      await expect(field(page, "Seat value")).toHaveAccessibleDescription("Say what a seat is worth.");
      await button(page, "Main Event").click();
      await expect(field(page, "Seat value")).toHaveAttribute("aria-invalid", "false");
      await checkScreen(page, "formats-new-satellite");
    },
  });
  expect((await read()).format.satellite).toMatchObject({ target: "Main Event", seatValue: 55_000 });

  await page.goto("/settings?section=payouts");
  await expect(page.getByText("A satellite pays in seats")).toBeVisible();
  await page.getByRole("link", { name: "General" }).click();
  await expect(field(page, "Format")).toBeEnabled();
  await enter(1);
  await expect(field(page, "Format")).toBeDisabled();
  await expect(field(page, "Format")).toHaveAccessibleDescription(/Locked, since someone has entered/);
});

test("a template keeps a multi-flight's settings", async ({ felt, open }) => {
  await setUpVenue(felt.api);
  const page = await open("laptop", "/templates/tournament-templates/new", { token: felt.api.token });
  await field(page, "Name").fill("Spring Main");
  await field(page, "Format").selectOption("Multi-flight");
  await field(page, "Flights").fill("27");
  await field(page, "Stop after level").fill("12");
  await field(page, "Or with this much left").fill("12");
  await field(page, "Stack forward").selectOption("Their first stack");
  await field(page, "Prize for a forfeited bag").fill("150");
  await button(page, "Save template").click();
  await expect(field(page, "Flights")).toHaveAccessibleDescription(/26/);
  await checkScreen(page, "formats-template-flights");
  await field(page, "Flights").fill("3");
  await button(page, "Save template").click();
  await expect(page.getByRole("link", { name: /^Spring Main.*multi-flight/ })).toBeVisible();
  expect((await felt.api.all("GET /tournament-templates")).at(-1).format).toMatchObject({
    kind: "multiFlight",
    flights: { count: 3, stopLevel: 12, stopPercent: 12, stackForward: "first", forfeitedBagPrize: 15_000 },
  });
});
