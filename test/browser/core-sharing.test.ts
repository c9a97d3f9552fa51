import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ownLeague, ownTemplate, setPrice } from "../core/support/offers.ts";
import { logIn } from "../support/api.ts";
import { tiny, upload } from "../support/images.ts";
import { serveFelt } from "../support/process.ts";
import { button, setUpVenue, sheet } from "./console.ts";
import { checkThemes, test as base } from "./core.ts";
import { expect } from "./fixtures.ts";

const test = base.extend({
  /** A second Leaf, which owns what `felt` gets. */
  home: async ({ core }, use) => {
    const DATA_DIR = mkdtempSync(join(tmpdir(), "felt-browser-"));
    const server = await serveFelt({ DATA_DIR });
    const api = await logIn(server.url);
    await setUpVenue(api);
    await core.join("The Anchor", api);
    await use({ api, origin: server.url.replace("127.0.0.1", "felt.test") });
    await server.kill();
    rmSync(DATA_DIR, { recursive: true, force: true });
  },
});

const SLOW = { timeout: 30_000 };

for (const size of ["phone", "laptop"])
  test(`on a ${size}, one venue offers, Core's admin shares, and another venue follows`, async ({
    core,
    felt,
    home,
    open,
    openCore,
  }) => {
    test.slow();
    await setUpVenue(felt.api, { name: "The Bell" });
    await core.join("The Bell");
    const template = await ownTemplate(home.api, "Friday night");
    await ownLeague(home.api, "Winter league");
    const [, , baize] = await home.api.all("GET /themes");
    await home.api.call("POST /themes", { body: { ...baize, name: "House look" } });
    const imageId = (await upload(home.api, tiny.png, "public")).id;
    await home.api.call("POST /sponsors", {
      body: { name: "Ale & Co", imageId, views: ["clock"], showsAtBreaks: true },
    });
    const names = ["Winter league", "House look", "Ale & Co", "Friday night"];

    const localStorage = [{ name: "felt.token", value: JSON.stringify(home.api.token) }];
    const storageState = { cookies: [], origins: [{ origin: home.origin, localStorage }] };
    const owner = await open(size, "/sharing", { baseURL: home.origin, storageState });
    for (const name of names) {
      await owner.getByRole("switch", { name }).click();
      await expect(owner.getByText(`Offered ${name}`)).toBeVisible();
    }
    await checkThemes(owner, `sharing-offers-${size}`);

    const branch = await open(size, "/templates", { token: felt.api.token });
    const admin = await openCore(size, "/admin/sharing", { tokens: { admin: core.admin.token } });
    for (const name of names) {
      await admin.getByRole("link", { name }).click(SLOW);
      await button(admin, "Add venues").click();
      await button(sheet(admin, "Share with"), "The Bell").click();
      await expect(sheet(admin, "Share with").getByText("Shared")).toBeVisible();
      await button(admin, "Done").click();
      await admin.getByRole("link", { name: "Back", exact: true }).click();
    }
    await expect(admin.getByText("1 venue")).toHaveCount(4);
    await checkThemes(admin, `sharing-core-list-${size}`);
    await admin.getByRole("link", { name: "Friday night" }).click();
    await expect(admin.getByText("Up to date")).toBeVisible(SLOW);
    await checkThemes(admin, `sharing-core-offer-${size}`);

    // The list was open all along.
    const shared = branch.getByRole("region", { name: "Shared with you" }).getByRole("link");
    await expect(shared).toContainText("From The Anchor");
    await setPrice(home.api, template, 7500);
    await expect(shared).toContainText("€75", SLOW);
    await checkThemes(branch, `sharing-templates-${size}`);
    await shared.click();
    await expect(branch.getByText("Shared from The Anchor")).toBeVisible();
    await expect(button(branch, "Delete")).toHaveCount(0);
    await checkThemes(branch, `sharing-template-${size}`);
    await button(branch, "Duplicate to edit").click();
    await expect(button(branch, "Save template")).toBeVisible();

    await branch.goto("/leagues");
    await expect(branch.getByText("From The Anchor", { exact: true })).toBeVisible();
    await checkThemes(branch, `sharing-leagues-${size}`);
    await branch.getByRole("link", { name: "Spring" }).click();
    await button(branch, "Rules and more").click();
    await expect(button(branch, /Name and dates/)).toHaveCount(0);
    await branch.getByRole("link", { name: "Set at The Anchor" }).click();
    await expect(branch.getByText("These rules are set there")).toBeVisible();
    await checkThemes(branch, `sharing-rules-${size}`);

    await branch.goto("/screens/sponsors");
    await expect(branch.getByText("from The Anchor")).toBeVisible();
    await branch.goto("/sharing");
    await branch.getByRole("link", { name: "House look" }).click();
    await expect(branch.getByText("From The Anchor", { exact: true })).toBeVisible();
    await expect(branch.getByRole("link", { name: "Edit", exact: true })).toHaveCount(0);
    await checkThemes(branch, `sharing-theme-${size}`);
    await branch.goBack();
    await checkThemes(branch, `sharing-received-${size}`);
    await branch.getByRole("link", { name: "Winter league" }).click();
    await expect(branch.getByText("Shared from The Anchor")).toBeVisible();
    await checkThemes(branch, `sharing-league-${size}`);

    await owner.getByRole("switch", { name: "Winter league" }).click();
    await expect(button(branch, "Edit")).toBeVisible(SLOW);
    await branch.goBack();
    await button(admin, "Stop sharing with The Bell").click();
    await button(admin, "Stop sharing").click();
    await expect(branch.getByRole("switch", { name: "Friday night", exact: true })).toBeVisible(SLOW);
  });
