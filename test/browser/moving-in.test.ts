import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clubSaves } from "./club.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

for (const size of ["phone", "laptop"])
  test(`a club's saves are previewed, imported, read and undone on a ${size}`, async ({ felt, open }) => {
    const { api } = felt;
    await setUpVenue(api);
    const known = await api.call("POST /players", { body: { name: "Amara Okafur" } });
    const saves = clubSaves();
    const files = {
      ...saves,
      "week-12b.tdt": saves["week-12.tdt"].replace("2 * nh", "3 * nh"),
      "cut.tdt": saves["week-01.tdt"].slice(0, 700),
    };
    const folder = join(felt.dataDir, "Saves");
    mkdirSync(folder);
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

    const page = await open(size, "/leagues", { token: api.token });
    await page.getByRole("main").getByRole("link", { name: "Import history" }).click();
    await expect(button(page, "Choose files")).toBeVisible();
    await checkScreen(page, `${size}-history-choose`);
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, size === "phone" ? "Choose files" : "Choose a folder").click(),
    ]);
    await chooser.setFiles(size === "phone" ? Object.keys(files).map((name) => join(folder, name)) : folder);

    const headline = page.getByRole("heading", { name: /^12 nights/ });
    await expect(headline).toHaveText("12 nights, 14 new players, 1 season and 1 template");
    await expect(page.getByRole("list", { name: "Files" })).toContainText(
      /cut.tdt.*cut short at line 1, column 701.*prizes add up to/s,
    );
    await page.getByLabel(/^Amara Okafor/).selectOption("Is Amara Okafur (0 visits)");
    await button(page, /^week-12b/).click();
    await page.getByRole("radio", { name: "Best nights" }).check();
    await page.getByLabel("Nights that count").fill("8");
    await page.getByLabel(/^12 nights, last in/).fill("League night");
    await expect(headline).toContainText("13 new players");
    await checkScreen(page, `${size}-history-preview`);
    await picture(page, `${size}-history-preview-whole`, { fullPage: true });
    expect(await api.all("GET /tournaments")).toEqual([]);

    await button(page, "Import").click();
    await expect(page.getByRole("link", { name: "See the leagues" })).toBeVisible();
    await checkScreen(page, `${size}-history-done`);
    const [league] = await api.all("GET /leagues");
    expect(league.seasons).toMatchObject([
      { nights: 12, rules: { total: { count: 8 }, formula: expect.stringContaining("3 * nh") } },
    ]);
    expect((await api.all("GET /tournament-templates")).at(-1).name).toBe("League night");
    expect((await api.call("GET /players/{id}", { id: known.id })).visits).toBeGreaterThan(0);

    await page.goto("/tournaments");
    await page.getByLabel("Find a tournament").fill("01-23");
    await button(page, /^Thursday 2025-01-23/).click();
    await expect(page.getByRole("table", { name: "Results" })).toContainText("<b>Tariq</b>");
    await expect(page.getByText(/prizes add up to/)).toBeVisible();
    await checkScreen(page, `${size}-history-night`);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Original").click()]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
      "week-03.tdt",
      saves["week-03.tdt"],
    ]);

    await page.getByRole("link", { name: "The import" }).click();
    await button(page, "Undo").click();
    await button(sheet(page, "Undo this import?"), "Undo the import").click();
    await expect(page.getByText("Undone", { exact: true })).toBeVisible();
    expect([await api.all("GET /leagues"), (await api.all("GET /players")).length]).toEqual([[], 1]);
  });
