import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clientOf } from "../core/support/process.ts";
import { signUp } from "../core/support/people.ts";
import { logIn } from "../support/api.ts";
import { serveFelt } from "../support/process.ts";
import { dayIn, playNight, seat } from "../support/series.ts";
import { button, checkScreen, goTo, setUpVenue, sheet } from "./console.ts";
import { test as base } from "./core.ts";
import { expect, picture } from "./fixtures.ts";

const test = base.extend({
  /** A second venue's API. */
  other: async ({ browserName: _ }, use) => {
    const DATA_DIR = mkdtempSync(join(tmpdir(), "felt-browser-"));
    const server = await serveFelt({ DATA_DIR });
    await use(await logIn(server.url));
    await server.kill();
    rmSync(DATA_DIR, { recursive: true, force: true });
  },
});

const NAME = "North Coast Winter Series";
const AT_ANCHOR = ["Ann Lee", "Bo Berg", "Søren Kjær", "Dina Okafor", "Ed Egan", "Priya Raman", "Gus Gray"];
const AT_BELL = ["Hana Novak", "Ivo Ilic", "Bo Berg", "Kim Tran", "Luz Ortega", "Mo Farouk"];

async function inBothThemes(page, name) {
  for (const theme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme: theme });
    await page.evaluate(
      (flavour) => {
        const { classList } = document.documentElement;
        if (classList.length > 0) classList.replace(flavour === "latte" ? "mocha" : "latte", flavour);
      },
      theme === "light" ? "latte" : "mocha",
    );
    await checkScreen(page, `series-${name}-${theme}`);
  }
}

test("a series goes from its rules to its champion", async ({ felt, core, other, open, openCore }) => {
  test.slow();
  await setUpVenue(felt.api);
  await core.join("The Anchor");
  await core.join("The Bell", other);
  const olga = await signUp({ client: (token) => clientOf(core.url, token) }, "Olga Organiser");

  const desk = await openCore("laptop", "/", { tokens: { person: olga.token } });
  await desk.getByRole("navigation").getByRole("link", { name: "Series" }).click();
  await desk.getByRole("link", { name: "Start a series" }).click();
  await desk.getByLabel("First day").fill(dayIn(-20));
  await desk
    .getByLabel("For its public page")
    .fill("Run by the North Coast Poker Club. The champion takes the cup.");
  await desk.getByLabel("Seats overall").fill("4");
  await button(desk, "Start the series").click();
  await expect(desk.getByText("Must be filled in.")).toBeVisible();
  await desk.getByLabel("Name", { exact: true }).fill(NAME);
  await inBothThemes(desk, "new");
  await button(desk, "Start the series").click();
  await button(desk, "Invite").click();
  await desk.getByLabel("Find a venue").fill("the");
  for (const venue of ["The Anchor", "The Bell"]) await button(sheet(desk), venue).click();
  await expect(sheet(desk).getByText("Invited", { exact: true })).toHaveCount(2);
  await checkScreen(desk, "series-invite");
  await desk.keyboard.press("Escape");
  const id = desk.url().split("/").at(-1);

  await playNight(felt.api, AT_ANCHOR, { name: "Tuesday Freezeout" });
  const phone = await open("phone", "/more", { token: felt.api.token });
  await phone.getByRole("link", { name: "Series 1 to answer" }).click();
  await expect(phone.getByText("Taking part makes this public")).toBeVisible();
  await inBothThemes(phone, "invitation");
  await button(phone, "Take part").click();
  await phone.getByRole("switch", { name: "Tuesday Freezeout" }).check();
  await expect(phone.getByText("1 of 1 marked")).toBeVisible();
  await expect(phone.getByRole("img", { name: "QR code of the public leaderboard" })).toBeVisible();
  await inBothThemes(phone, "venue");

  await playNight(felt.api, [...AT_ANCHOR.slice(2), "Ann Lee"], { name: "Sunday Deepstack" });
  const laptop = await open("laptop", "/tournaments", { token: felt.api.token });
  await laptop.getByText("Sunday Deepstack").last().click();
  await laptop.getByRole("switch", { name: `Qualifier for ${NAME}` }).check();
  await checkScreen(laptop, "series-mark");
  await other.call("PUT /series/{id}/answer", { id, body: { answer: "accepted" } });
  await playNight(other, AT_BELL, { seriesId: id, name: "Bell Bounty" });
  await playNight(other, AT_BELL.slice(0, 4), { seriesId: id, name: "Friday Turbo" });

  await expect(desk.getByText("4 nights · 13 players")).toBeVisible();
  await button(desk, /^Free the seat.*Ivo Ilic/).click();
  await button(desk, "Set the final").click();
  await desk.getByLabel("Date").fill(dayIn(3));
  await checkScreen(desk, "series-final-sheet");
  await button(desk, "Send the final").click();
  await expect(desk.getByText("its host has yet to take it up")).toBeVisible();
  await inBothThemes(desk, "running");

  const path = `/leaderboards/${id}`;
  const bare = await openCore("phone", path, { javaScriptEnabled: false });
  await bare.getByLabel("Find a player").fill("soren");
  await button(bare, "Find").click();
  await bare.getByRole("link", { name: "Søren Kjær" }).click();
  await expect(bare.getByRole("row")).toHaveCount(3);
  for (const size of ["phone", "laptop"]) {
    const page = await openCore(size, path);
    await inBothThemes(page, `board-${size}`);
    await page.goto(bare.url());
    await checkScreen(page, `series-player-${size}`);
    await page.getByRole("link", { name: "Nights" }).click();
    await checkScreen(page, `series-nights-${size}`);
  }

  await button(phone, "Take it up").click();
  await expect(sheet(phone).getByText("1 player will be added to your directory")).toBeVisible();
  await checkScreen(phone, "series-take-up");
  await button(phone, "Reserve 4 seats").click();
  await expect(phone.getByText("Reserved", { exact: true })).toHaveCount(4);
  await goTo(laptop, "Series");
  await laptop.getByRole("link", { name: NAME }).click();
  await expect(laptop.getByText("The final is in your lobby")).toBeVisible();
  await inBothThemes(laptop, "hosting");

  const { eventId, finalists } = (await felt.api.call("GET /series/{id}", { id })).final.hosting;
  const { tournamentId } = await felt.api.call("POST /events/{id}/open", { id: eventId });
  const others = finalists.map(({ name }) => name).filter((name) => name !== "Hana Novak");
  await (await seat(felt.api, tournamentId, ["Hana Novak", ...others])).finish();
  await expect(desk.getByText("Champion: Hana Novak")).toBeVisible();
  await desk.getByRole("link", { name: "Open" }).click();
  await expect(desk.locator(".champion")).toContainText("Hana Novak");
  await inBothThemes(desk, "champion");
  const tv = await openCore("tv", `${path}/tv`);
  await expect(tv.getByText("Champion: Hana Novak")).toBeVisible();
  await picture(tv, "series-tv");

  const admin = await openCore("laptop", "/admin/series", { tokens: { admin: core.admin.token } });
  await button(admin, new RegExp(NAME)).click();
  await admin.getByLabel("Why").fill("Asked for by a venue");
  await checkScreen(admin, "series-admin");
  await button(admin, "Take it down").click();
  await expect(admin.getByText("Taken down", { exact: true })).toBeVisible();
  await desk.reload();
  await expect(desk.getByRole("heading", { name: "There is no such series" })).toBeVisible();
});
