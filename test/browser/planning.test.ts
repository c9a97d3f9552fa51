import { openTournament } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, test } from "./fixtures.ts";

const timeIn = (minutes) =>
  new Date(Date.now() + minutes * 60_000).toLocaleTimeString("en-GB", {
    timeStyle: "short",
    timeZone: "Europe/Copenhagen",
  });

test("a night that would run past closing time is shortened in one tap, and put back", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const { id } = await openTournament(api, { players: 12, start: true });
  const lengths = async () =>
    (await api.call("GET /tournaments/{id}", { id })).settings.levels
      .slice(0, 2)
      .map((level) => level.durationSeconds / 60);

  const page = await open("phone", "/", { token: api.token });
  const row = button(page, /Expected to end \d\d:\d\d–\d\d:\d\d/);
  await row.click();
  const forecast = sheet(page, "Expected end");
  await forecast.getByLabel("Closing time").fill(timeIn(45));
  await expect(forecast).toContainText("No sensible level length ends by");
  await forecast.getByLabel("Closing time").fill(timeIn(240));
  await expect(forecast).toContainText(/Expect \d/);
  await checkScreen(page, "forecast-phone");

  await button(forecast, /Use \d+-minute levels/).click();
  await expect(row).toContainText("Closing time is");
  const [running, next] = await lengths();
  expect([running, next < 20]).toEqual([20, true]);
  await button(page, "Undo").last().click();
  await expect(row).toContainText(`${next}-minute levels end about`);
  expect(await lengths()).toEqual([20, 20]);
  await checkScreen(page, "forecast-row-phone");
});

for (const size of ["phone", "laptop"]) {
  test(`on a ${size}, the wizard follows what is typed, says what to change and fills the editor`, async ({
    felt,
    open,
  }) => {
    await setUpVenue(felt.api);
    const page = await open(size, "/templates/blind-structures/new", { token: felt.api.token });
    await button(page, "Open the wizard").click();
    const wizard = sheet(page, "Structure wizard");
    await wizard.getByLabel("Starting chips").fill("100");
    await expect(wizard).toContainText("Use 500 or more: the smallest chip is 25.");
    await expect(button(wizard, "Use these levels")).toBeDisabled();

    await wizard.getByLabel("Starting chips").fill("15000");
    await expect(wizard.getByRole("heading", { name: "About 3 h 35 to 4 h 20" })).toBeVisible();
    await expect(wizard.getByRole("table")).toContainText("Colour up the 25s");
    await checkScreen(page, `wizard-${size}`);
    await button(wizard, "Use these levels").click();
    await expect(page.getByText("The wizard's levels are in the editor")).toBeVisible();
  });
}
