import { readFileSync } from "node:fs";
import { bust, buyIn } from "../support/api.ts";
import { importFiles, openLeague, playNight } from "../support/history.ts";
import { clubSaves } from "./club.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";
import { pairedScreen } from "./screen.ts";

const radio = (scope, name) => scope.getByRole("radio", { name, exact: true });
const editorOf = (page) => page.getByRole("textbox", { name: "Points formula" });

async function withClub({ api }) {
  await setUpVenue(api);
  await importFiles(api, clubSaves(), { total: { method: "best", count: 8 }, minNights: 9 });
  const [{ currentSeasonId: id }] = await api.all("GET /leagues");
  return { id, rows: await api.all("GET /seasons/{id}/standings", { id }) };
}

async function saved(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("a league is made, given a formula in the editor, and scored from a night's last bust", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  const page = await open("laptop", "/leagues", { token: api.token });
  await button(page, "New league").click();
  await page.getByLabel("Name").fill("Kettle League");
  await button(page, "Make league").click();
  await page.getByRole("link", { name: "Set the rules" }).click();

  await button(page, "Linear").click();
  const placings = page.getByRole("list", { name: "Every placing" }).getByRole("listitem");
  await page.getByLabel("Players", { exact: true }).fill("12");
  await expect(placings).toHaveCount(12);
  await editorOf(page).fill("n - rnak");
  await expect(page.getByRole("alert")).toHaveText(
    "Line 1, column 5: The name rnak is unknown. Did you mean rank?",
  );
  await expect(page.locator(".cm-lintRange-error")).toHaveText("rnak");
  await editorOf(page).fill("10 * log(n - r)");
  await expect(page.getByText(/It fails for 12th place/)).toBeVisible();
  await editorOf(page).fill("n - r + 1 + 5 * ");
  await editorOf(page).pressSequentially("KNOCK");
  await expect(page.getByRole("option", { name: /^KNOCKOUTS/ })).toBeVisible();
  await picture(page, "laptop-formula-completion");
  await page.getByRole("option", { name: /^KNOCKOUTS/ }).click();
  await expect(placings.first()).toHaveText("1st 12");
  await checkScreen(page, "laptop-rules");
  await button(page, "Save rules").click();
  await expect(page.getByText("No nights scored yet")).toBeVisible();

  await page.goto("/tournaments/new");
  await page.getByLabel("Counts in Kettle League").check();
  await button(page, "Open the desk").click();
  await expect(page).toHaveURL("/");
  const [{ id }] = await api.all("GET /tournaments");
  const [ann, bo] = [await buyIn(api, id, "Ann"), await buyIn(api, id, "Bo")];
  for (const step of ["start", "registration/close"])
    await api.call(`POST /tournaments/{id}/${step}`, { id });
  await bust(api, id, bo, ann);
  await page.getByRole("link", { name: /Kettle League.*See the table/ }).click();
  await expect(page.getByRole("table", { name: "Standings" }).getByRole("row").nth(1)).toContainText(
    /Ann.*7$/,
  );
});

for (const size of ["phone", "laptop"])
  test(`a season's table, working, grid, chart, adjustments and rescoring on a ${size}`, async ({
    felt,
    open,
  }) => {
    const { id, rows } = await withClub(felt);
    const page = await open(size, "/leagues", { token: felt.api.token });
    await expect(page.getByRole("link", { name: /Spring/ })).toContainText(rows[0].name);
    await checkScreen(page, `${size}-leagues`);
    await page.getByRole("link", { name: /Spring/ }).click();
    const table = page.getByRole("table", { name: "Standings" });
    await expect(table).toContainText("Fewer than 9 nights");
    await checkScreen(page, `${size}-season-table`);

    const [firstOut] = rows.toSorted((a, b) => b.lasts - a.lasts);
    if (size === "phone") await page.getByLabel("Order by").selectOption({ label: "Last" });
    else await button(table, "Last").click();
    await expect(table.getByRole("row").nth(1)).toContainText(firstOut.name);
    await checkScreen(page, `${size}-season-sorted`);
    await button(table, "Points").click();

    await button(table, new RegExp(`^${rows[1].name}`)).click();
    const working = sheet(page, rows[1].name);
    await expect(working).toContainText(`Best 8 of ${rows[1].played} nights`);
    await checkScreen(page, `${size}-season-working`);
    await button(working, /^Thursday/)
      .first()
      .click();
    await expect(working).toContainText(/10 \* sqrt\(n \/ r\) \+ 2 \* nh.*n = \d+/s);
    await checkScreen(page, `${size}-season-night-working`);
    await button(working, "Adjust points").click();
    await page.getByRole("textbox", { name: "Points" }).fill("100");
    await page.getByLabel("Reason").fill("Dealt all season");
    await button(page, "Give points").click();
    await expect(page.getByRole("dialog")).toHaveCount(1);
    await button(working, "Close").click();
    await expect(table.getByRole("row").nth(1)).toContainText(rows[1].name);

    await radio(page, "Grid").check();
    await expect(page.getByRole("table", { name: "Points by night" }).locator("s").first()).toBeAttached();
    await checkScreen(page, `${size}-season-grid`);
    await radio(page, "Chart").check();
    await expect(page.getByRole("img", { name: /The leaders/ }).locator("polyline")).toHaveCount(8);
    await checkScreen(page, `${size}-season-chart`);
    await radio(page, "Nights").check();
    await expect(page.getByRole("region", { name: "Adjustments" })).toContainText("Dealt all season");
    await checkScreen(page, `${size}-season-nights`);

    await button(page, "Rules and more").click();
    await page.getByRole("link", { name: /^Rules/ }).click();
    await button(page, "Fixed table").click();
    await page.getByLabel(/Score all 12 nights again/).check();
    await checkScreen(page, `${size}-season-rules`);
    await button(page, "Preview the table").click();
    await expect(page.getByText("The total or rank of 14 players changes.")).toBeVisible();
    await checkScreen(page, `${size}-season-preview`);
    await button(page, "Rescore").click();
    await expect(table).toBeVisible();
    expect(
      (await felt.api.all("GET /seasons/{id}/standings", { id })).every(({ total }) => total % 5 === 0),
    ).toBe(true);

    await button(page, "Rules and more").click();
    await page.getByRole("link", { name: /^Members/ }).click();
    await radio(page.getByRole("radiogroup", { name: "Bo Lund is a" }), "Guest").check();
    await checkScreen(page, `${size}-league`);
    await page.getByRole("link", { name: /Spring/ }).click();
    await expect(table).toContainText(/Guests\s*Bo Lund/);
    await button(page, "Rules and more").click();
    await button(page, /^Archive/).click();
    await expect(page.getByText("Archived", { exact: true })).toBeVisible();
  });

test("a night whose formula fails says why, and is mended from its season", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const { leagueId } = await openLeague(api, { formula: "log(n - r)" });
  await playNight(api, ["Ann", "Bo"], { leagueIds: [leagueId] });
  const page = await open("phone", "/", { token: api.token });
  await expect(page.getByRole("alert")).toContainText(/fails for Bo.*log\(0\) has no value/);
  await page.getByRole("link", { name: "Mend the formula" }).click();
  await button(page.getByRole("main"), /^Tuesday/).click();
  await button(page, "Linear").click();
  await checkScreen(page, "phone-season-mend");
  await button(page, "Score again").click();
  await expect(button(page.getByRole("main"), /^Tuesday/)).toContainText("2 players · Ann");
});

test("the table is on the TV and on phones, where a tap shows the nights behind it", async ({
  felt,
  open,
}) => {
  const { rows } = await withClub(felt);
  const { tv, show } = await pairedScreen({ felt, open });
  await show("standings");
  await expect(tv.getByText("Kettle League · Spring")).toBeVisible();
  await expect(tv.getByText(rows[0].name)).toBeVisible();
  await picture(tv, "tv-league");

  const phone = await open("phone", "/play/league");
  await button(phone, new RegExp(rows[0].name)).click();
  await expect(phone.getByText("The best 8 count")).toBeVisible();
  await expect(phone.locator("s")).toHaveCount(rows[0].played - 8);
  await checkScreen(phone, "phone-play-league");
});

test("the table is saved as a picture, a CSV of chosen columns and JSON, and printed", async ({
  felt,
  open,
}) => {
  const { id, rows } = await withClub(felt);
  const page = await open("phone", `/leagues/seasons/${id}`, { token: felt.api.token });
  await button(page, "Picture to share").click();
  await expect(page.getByRole("img", { name: /top of the table/ })).toHaveJSProperty("naturalWidth", 1080);
  await checkScreen(page, "phone-season-share");
  expect((await saved(page, button(page, "Save picture"))).bytes.toString("latin1", 1, 4)).toBe("PNG");
  await button(page, "Close").click();

  await button(page, "Print or export").click();
  const preview = page.frameLocator("iframe");
  await expect(preview.getByRole("cell", { name: "<b>Tariq</b>" })).toBeAttached();
  await checkScreen(page, "phone-export");
  await page.getByText("Columns", { exact: true }).click();
  await page.getByLabel("Wins").uncheck();
  await page.getByLabel("Prizes").check();
  const csv = await saved(page, button(page, "CSV"));
  expect(csv.name).toBe("Kettle League · Spring standings.csv");
  expect(csv.bytes.toString()).toMatch(
    new RegExp(`^\ufeffRank,Name,Total,Played,Cashes,Knockouts,Prizes,Status\r\n1,${rows[0].name},`),
  );
  expect(JSON.parse((await saved(page, button(page, /as JSON/))).bytes).tournaments).toHaveLength(12);

  await expect(preview.getByRole("columnheader", { name: "Prizes" })).toBeAttached();
  await page
    .locator("iframe")
    .evaluate((frame) => void (frame.contentWindow.print = () => (frame.title = "Printed")));
  await button(page, "Print").click();
  await expect(page.locator("iframe")).toHaveAttribute("title", "Printed");

  await page.goto(`/leagues/${(await felt.api.call("GET /seasons/{id}", { id })).leagueId}`);
  const league = await saved(page, button(page, "Export as JSON"));
  expect(JSON.parse(league.bytes).tournaments).toHaveLength(12);
});
