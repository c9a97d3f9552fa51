import { bust, openTournament } from "../support/api.ts";
import { spawnFelt } from "../support/process.ts";
import { button, goTo, setUpVenue, sheet } from "./console.ts";
import { checkThemes, test } from "./core.ts";
import { expect } from "./fixtures.ts";

const card = (page, name) => page.getByRole("region", { name });

test("an admin signs in by a link that works once, and signs out", async ({ core, openCore }) => {
  const page = await openCore("phone", "/admin/venues");
  await expect(page.getByText("felt core sign-in")).toBeVisible();
  await checkThemes(page, "admin-signed-out");

  const { stdout } = await spawnFelt(["core", "sign-in", "Kim"], { CORE_DIR: core.dir }).exited;
  const link = `/admin#${stdout.trim().split("#")[1]}`;
  await page.goto(link);
  await expect(page.getByText("No venues yet")).toBeVisible();
  await expect(page).toHaveURL(`${core.origin}/admin`);
  await expect(card(page, "Activity")).toContainText("Kim");
  await expect(card(page, "Servers").getByText("Answers")).toHaveCount(3);

  await page.goto("/admin/nothing");
  await button(page, "Back to the start").click();
  await button(page, "Sign out").click();
  await expect(page.getByText("felt core sign-in")).toBeVisible();
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("used or too old");
  await expect(page).toHaveURL(`${core.origin}/admin`);
});

for (const size of ["phone", "laptop"])
  test(`on a ${size}, an admin adds a venue, follows it, and looks after its keys`, async ({
    core,
    felt,
    openCore,
  }) => {
    test.slow();
    const { api } = felt;
    await setUpVenue(api);
    for (let number = 1; number <= 55; number++)
      await core.admin.call("POST /admin/venues", {
        body: { name: `Room ${String(number).padStart(2, "0")}` },
      });
    const page = await openCore(size, "/admin", { tokens: { admin: core.admin.token } });

    await button(page, "Add a venue").click();
    await button(page, "Add, and show its code").click();
    await expect(page.getByText("Must be filled in.")).toBeVisible();
    await page.getByLabel("Name").fill("Åse's <Bar>");
    await button(page, "Add, and show its code").click();
    const code = await sheet(page, "The code for Åse's <Bar>").locator("code").textContent();
    await checkThemes(page, `admin-code-${size}`);
    await button(page, "Copy the code").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    await button(page, "Done").click();

    await api.call("POST /core/enrol", { body: { code } });
    const { id, entries } = await openTournament(api, { players: ["Ann", "Bo"], start: true });
    await api.call("POST /tournaments/{id}/registration/close", { id });
    await bust(api, id, entries[1], entries[0]);
    const inStep = page.getByRole("link", { name: "In step 1" });
    await expect(inStep).toBeVisible({ timeout: 30_000 });
    await checkThemes(page, `admin-overview-${size}`);

    await goTo(page, "Venues");
    await expect(page.getByText("1 to 50")).toBeVisible();
    await checkThemes(page, `admin-venues-${size}`);
    await button(page, "Next").click();
    await page.getByRole("link", { name: "Room 55" }).click();
    await button(page, "Remove").click();
    await button(sheet(page, "Remove Room 55?"), "Remove").click();
    await page.getByRole("searchbox").pressSequentially("room 5");
    const rows = page.getByRole("main").getByRole("link", { name: /Room|Bar/ });
    await expect(rows).toHaveCount(5);
    await page.getByRole("searchbox").clear();
    await page.getByLabel("State").selectOption("In step");
    await expect(rows).toHaveCount(1);

    await rows.click();
    await expect(card(page, "Nights")).toContainText("2 players", { timeout: 30_000 });
    await expect(card(page, "Health")).toContainText("Backups");
    await button(page, "Rotate").click();
    await expect(card(page, "Keys")).toContainText("Ended", { timeout: 30_000 });
    await checkThemes(page, `admin-venue-${size}`, { fullPage: true });

    await button(page, "Rename").click();
    await page.getByLabel("Name", { exact: true }).fill("The Anchor");
    await button(page, "Save").click();
    await expect(page.getByRole("heading", { name: "The Anchor" })).toBeVisible();
    await button(page, "Revoke").click();
    await button(sheet(page, "Revoke the keys of The Anchor?"), "Revoke").click();
    await expect(page.getByText("No keys", { exact: true })).toBeVisible();
    await button(page, "New code").click();
    await expect(sheet(page, "The code for The Anchor").locator("code")).not.toHaveText(code);

    await page.goto("/admin/activity");
    await expect(page.getByRole("link", { name: "Renamed Åse's <Bar> to The Anchor" })).toBeVisible();
    await checkThemes(page, `admin-activity-${size}`);
  });

test("a page says so when it can no longer refresh", async ({ core, openCore }) => {
  await core.join("The Anchor");
  const page = await openCore("laptop", "/admin", { tokens: { admin: core.admin.token } });
  await expect(page.getByText("1 venue")).toBeVisible();
  await page.context().setOffline(true);
  await expect(page.getByText("This page is out of date")).toBeVisible({ timeout: 30_000 });
  await expect(card(page, "Servers")).toContainText("No answer");
  await checkThemes(page, "admin-offline");
  await page.context().setOffline(false);
  await expect(page.getByText("This page is out of date")).toBeHidden({ timeout: 30_000 });
});
