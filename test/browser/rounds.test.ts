import { button, checkScreen, goTo, sheet, tapsFor } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";
import { bustBy, expectWinner, fromTemplate, undoLast } from "./formats.ts";

const games = (matches) => matches.filter(({ tableName }) => tableName);
const card = (page, { tableName }) => button(page, new RegExp(`^${tableName}\\b`));

/** The first player of the match wins it. */
async function win(page, match) {
  const { name } = match.players.find(({ state }) => state === "in");
  await card(page, match).click();
  await button(sheet(page, `Who won at ${match.tableName}?`), new RegExp(`^${name}`)).click();
  await expect(page.getByText(`${name} has won`)).toBeVisible();
}

test("a heads-up of five is drawn, and played from its bracket to the end", async ({ felt, open }) => {
  const night = await fromTemplate(felt, open, "Heads-Up");
  const { page, matches } = night;
  await night.enter(5);
  await expect(page.getByText("3 rounds. The first has 1 match and 3 byes.")).toBeVisible();
  await picture(page, "rounds-undrawn", { fullPage: true });
  await button(page, "Draw and start").click();
  await expect(page.getByText("1 of 1 match still playing")).toBeVisible();
  await expect(page.getByText(/Expected to end|Balanced/)).toBeHidden();
  await expect(button(page, "Reopen entries")).toBeHidden();

  await test.step("a bust needs no eliminator, and a bye cannot be busted", async () => {
    const [loser, winner] = await night.seated();
    await goTo(page, "Players");
    await expect(page.getByText("Bye", { exact: true })).toHaveCount(3);
    await goTo(page, "Overview");
    const taps = await tapsFor(page, async () => {
      await button(page, "Bust").tap();
      await button(page, `${loser.name}, seat ${loser.seat.number}`).tap();
      await expect(page.getByText("Round 1 is over")).toBeVisible();
    });
    expect(taps).toBe(2);
    expect((await night.results()).find(({ name }) => name === winner.name).knockouts).toBe(1);
    await expect(button(page, "Bust")).toBeHidden();
  });

  await checkScreen(page, "rounds-over");
  await button(page, "Draw round 2").click();
  await button(page, "Start round 2").click();
  await expect(button(page, /^Pause/)).toBeVisible();
  await page.getByRole("link", { name: "Bracket" }).click();
  const [upper, lower] = await matches(2);
  expect(await tapsFor(page, () => win(page, upper))).toBe(2);
  await undoLast(page);
  await win(page, lower);
  await checkScreen(page, "rounds-bracket-phone");

  await test.step("a result is undone from its match, once the toast is gone", async () => {
    await card(page, lower).click();
    await button(sheet(page, "Undo this?"), "Undo it").click();
    await expect(page.getByText("2 of 2 matches still playing")).toBeVisible();
  });

  for (const match of [upper, lower]) await win(page, match);
  await button(page, "Draw the final").click();
  await button(page, "Start the final").click();
  await win(page, (await matches(3))[0]);
  await expect(page.getByRole("region", { name: "Winner" })).toContainText(upper.players[0].name);
  await picture(page, "rounds-won-phone");
  await goTo(page, "Overview");
  await expectWinner(page, upper.players[0]);
  expect((await night.results()).map(({ place }) => place)).toEqual([1, 2, 3, 3, 5]);
  expect((await night.results()).map(({ prize }) => prize)).toEqual([6500, 3500, 0, 0, 0]);
});

test("89 entrants give 39 byes, in a bracket that is searched, printed and drawn again", async ({
  felt,
  open,
}) => {
  const night = await fromTemplate(felt, open, "Heads-Up", {
    size: "laptop",
    async setUp(page) {
      await page.getByLabel("Expected players").fill("89");
      await expect(
        page.getByText("89 players take 7 rounds. The first has 25 matches and 39 byes."),
      ).toBeVisible();
      await picture(page, "rounds-new-laptop");
    },
  });
  const { page } = night;
  await night.enter(89);
  await goTo(page, "Rounds");
  await button(page, "Draw round 1").click();
  const first = page.getByRole("region", { name: "Round 1" });
  await expect(first.getByText("Bye", { exact: true })).toHaveCount(39);
  await expect(first.getByText(/^Table \d+$/)).toHaveCount(25);
  await expect(page.getByRole("region", { name: "Prizes by round" })).toContainText(
    /9th to 16th, out in round 4\s*€44/,
  );

  await button(page, "Undo the draw").click();
  await button(sheet(page, "Undo this?"), "Undo it").click();
  await expect(page.getByText("Not drawn yet")).toBeVisible();
  await picture(page, "rounds-undrawn-laptop");
  await button(page, "Draw round 1").click();
  await button(page, "Start the clock").click();
  await picture(page, "rounds-bracket-laptop");

  const phone = await open("phone", "/rounds", { token: felt.api.token });
  const match = games(await night.matches(1)).at(-1);
  const [ann, bo] = match.players;
  await phone.getByLabel("Find a player").fill(ann.name);
  await expect(phone.getByText(`${match.tableName}, seat ${ann.seat}, against ${bo.name}`)).toBeVisible();
  await checkScreen(phone, "rounds-found");
  await button(phone, `${ann.name} won`).tap();
  await button(phone, new RegExp(`^${ann.name} Through to round 2`)).tap();
  await expect(card(phone, match)).toBeInViewport();
  await picture(phone, "rounds-bracket-89-phone");
  await expect(page.getByText("24 of 25 matches still playing")).toBeVisible();

  const paper = (
    await page.pdf({
      format: "A4",
      path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/bracket.pdf`,
    })
  ).toString("latin1");
  expect(paper.match(/\/Type \/Page\b/g)).toHaveLength(5);
});

test("a shootout balances nothing, and its table winners meet", async ({ felt, open }) => {
  const night = await fromTemplate(felt, open, "Shootout", {
    setUp: (page) => page.getByLabel("Tables in round 1").fill("3"),
  });
  const { page, matches, seated } = night;
  await night.enter(12);
  await button(page, "Draw and start").click();
  await expect(page.getByText("3 of 3 tables still playing")).toBeVisible();

  const [one, two, three] = await matches(1);
  const [winner, ...others] = (await seated()).filter(({ tableName }) => tableName === one.tableName);
  for (const out of others) await bustBy(page, out, winner);
  await expect(page.getByText("2 of 3 tables still playing")).toBeVisible();
  await picture(page, "shootout-overview", { fullPage: true });
  await button(page, "Bust").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: /, seat \d$/ })).toHaveCount(8);
  await button(page.getByRole("dialog"), "Close").click();
  await goTo(page, "Tables");
  await expect(page.getByText("9 players at 3 tables")).toBeVisible();
  await expect(button(page, /Redraw|Breaking order|Move/)).toHaveCount(0);

  await page.goto("/financials/deal");
  await expect(page.getByText("Only those in the final can make a deal.")).toBeVisible();
  await page.goto("/settings?section=options");
  await expect(page.getByLabel("Seats per table")).toBeDisabled();
  await expect(page.getByText("Balancing")).toBeHidden();

  await page.goto("/rounds");
  await win(page, two);
  await undoLast(page);
  await checkScreen(page, "shootout-tables");
  for (const match of [two, three]) await win(page, match);
  await button(page, "Draw the final").click();
  await button(page, "Start the final").click();
  await picture(page, "shootout-final", { fullPage: true });

  await goTo(page, "Overview");
  const [champion, ...rest] = await seated();
  for (const out of rest) await bustBy(page, out, champion);
  await expectWinner(page, champion);
  expect((await night.results()).map(({ place }) => place)).toEqual([1, 2, 3, ...Array(9).fill(4)]);
});
