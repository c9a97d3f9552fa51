import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buyIn, logIn, openTournament } from "../support/api.ts";
import { SECRET, serveBucket } from "../support/bucket.ts";
import { serveFelt, spawnFelt } from "../support/process.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test as base } from "./fixtures.ts";

const test = base.extend({
  folder: async ({ browserName: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "felt-backups-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
});

test("an admin backs up to a bucket, downloads a backup and restores from it, and the page comes back", async ({
  felt,
  open,
  folder,
}) => {
  const bucket = await serveBucket(folder);
  try {
    await setUpVenue(felt.api);
    const { id } = await openTournament(felt.api, { players: 4, start: true });
    const page = await open("phone", "/backups", { token: felt.api.token });
    await expect(page.getByText("on the same disk as your data")).toBeVisible();
    await checkScreen(page, "phone-backups-none");
    await button(page, "Back up now").click();
    await expect(page.getByRole("heading", { name: /^Backed up/ })).toBeVisible();

    await button(page, "Add a second place").click();
    await checkScreen(page, "phone-backups-new-place");
    await button(page, /^Cloud bucket/).click();
    await page.getByLabel("Address").fill(bucket.target.endpoint);
    await page.getByLabel("Bucket", { exact: true }).fill("backups");
    await page.getByLabel("Access key").fill(bucket.target.accessKeyId);
    await page.getByLabel("Secret key").fill("wrong");
    await button(page, "Try it").click();
    await expect(sheet(page, "New place")).toContainText("refused the secret key");
    await page.getByLabel("Secret key").fill(SECRET);
    await button(page, "Try it").click();
    await expect(sheet(page, "New place")).toContainText("It works");
    await checkScreen(page, "phone-backups-bucket");
    await button(sheet(page, "New place"), "Add place").click();
    await expect(button(page, /^Cloud Copied and read back/)).toBeVisible();
    await expect(page.getByText("on the same disk as your data")).toBeHidden();
    await checkScreen(page, "phone-backups");

    await buyIn(felt.api, id, "Late");
    await page.getByLabel("Place", { exact: true }).selectOption({ label: "Cloud" });
    await button(page, /By hand/).click();
    await picture(page, "phone-backup");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    const stored = readFileSync(join(bucket.folder, download.suggestedFilename()));
    expect(readFileSync(await download.path()).equals(stored)).toBe(true);

    await button(page, "Restore").click();
    await expect(sheet(page, "Restore a backup")).toContainText(
      "1 receipt, 1 new player and play in Tuesday",
    );
    await checkScreen(page, "phone-backups-preview");
    await button(page, "Restore now").click();
    await expect(sheet(page, "Restore a backup")).toContainText("The backup is restored", {
      timeout: 30_000,
    });
    await picture(page, "phone-backups-restored");
    await Promise.all([page.waitForEvent("load"), button(page, "Done").click()]);
    await page.getByLabel("Place", { exact: true }).selectOption({ label: "This box" });
    await expect(button(page, /Replaced by a restore/)).toBeVisible();
    expect(await felt.api.call("GET /tournaments/{id}", { id })).toMatchObject({
      entries: 4,
      clock: { state: "paused" },
    });
  } finally {
    await bucket.stop();
  }
});

test("a console and a phone that show a tournament which a restore takes away move to the restored one", async ({
  felt,
  open,
}) => {
  const { api } = felt;
  await setUpVenue(api);
  await openTournament(api, { players: ["Ann", "Bo"], start: true });
  await api.call("POST /backups");
  await expect.poll(async () => (await api.call("GET /backups/status")).lastGood).not.toBeNull();
  await openTournament(api, { name: "Side game", players: ["Xa", "Xb"], start: true });
  const desk = await open("phone", "/players", { token: api.token });
  await expect(desk.getByText("Xa")).toBeVisible();
  const phone = await open("phone", "/play/seats");
  await phone.getByRole("combobox").filter({ hasText: "Side game" }).selectOption({ label: "Side game" });
  await expect(phone.getByText("Xa")).toBeVisible();

  const [{ name }] = await api.all("GET /backups");
  const { id } = await api.call("POST /restores", { body: { name } });
  await expect.poll(async () => (await api.call("GET /restores/{id}", { id })).status).toBe("ready");
  await api.call("POST /restores/{id}/apply", { id });

  await expect(desk.getByText("Whatever was entered after it is gone")).toBeVisible({ timeout: 30_000 });
  await expect(desk.getByText("enter any later sales and busts again")).toBeVisible();
  await picture(desk, "phone-after-restore");
  for (const page of [desk, phone]) {
    await expect(page.getByText("Ann", { exact: true })).toBeVisible();
    await expect(page.getByText("Xa")).toBeHidden();
  }
});

test("a new box refuses a cut-off file, and takes over from an old box's backup", async ({
  felt,
  open,
  folder,
}) => {
  const [env, file] = [{ DATA_DIR: join(folder, "old"), FELT_ADMIN_PIN: "9090" }, join(folder, "old.db")];
  const stick = join(folder, "stick");
  const old = await serveFelt(env);
  try {
    const api = await logIn(old.url, "Admin", "9090");
    await setUpVenue(api, { name: "The Old Bell" });
    await openTournament(api, { players: 3, start: true });
    await spawnFelt(["backup", file], env).exited;
    await api.call("POST /backup-places", {
      body: { name: "Stick", target: { kind: "folder", path: stick } },
    });
    await api.call("POST /backups");
    await expect
      .poll(async () => (await api.call("GET /backups/status")).places[0].lastCopiedAt)
      .not.toBeNull();
  } finally {
    await old.kill();
  }

  const page = await open("laptop", "/", { token: felt.api.token });
  await page.getByRole("link", { name: "Restore its backup" }).click();
  await page.evaluate(() => (document.documentElement.className = "latte"));
  await expect(page.getByRole("navigation").getByRole("link", { name: "Backups" })).toBeInViewport();
  await checkScreen(page, "laptop-backups-new-box");
  await button(page, "On a stick or in a bucket").click();
  await button(page, /^Folder/).click();
  await page.getByLabel("Folder on the box").fill(stick);
  await button(sheet(page, "New place"), "Add place").click();
  await expect(button(page, /the-old-bell.*Other venue/)).toBeVisible();
  await button(page, /^This box/).click();
  await page.getByLabel("Daily backup at").fill("04:30");
  await checkScreen(page, "laptop-backups-settings");
  await button(page, "Save").click();
  await expect
    .poll(async () => (await felt.api.call("GET /backups/status")).settings.dailyTime)
    .toBe("04:30");
  await felt.api.call("POST /backups");
  await expect(button(page, /^Folder Copied and read back.*Same disk/)).toBeVisible();
  await checkScreen(page, "laptop-backups");

  const chooser = page.locator("input[type=file]");
  await chooser.setInputFiles({ name: "cut.db", mimeType: "", buffer: readFileSync(file).subarray(0, 9000) });
  await expect(sheet(page, "Restore a backup")).toContainText("This file is cut short");
  await button(sheet(page, "Restore a backup"), "Back").click();
  await chooser.setInputFiles(file);
  await expect(sheet(page, "Restore a backup")).toContainText("It replaces all of Felt");
  await checkScreen(page, "laptop-backups-preview");
  await button(page, "Restore now").click();
  await expect(page.getByText("Log in with a PIN from that time")).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("heading", { name: "The Old Bell" })).toBeVisible();
  const api = await logIn(felt.url, "Admin", "9090");
  expect(await api.call("GET /backups/status")).toMatchObject({ places: [{ target: { path: stick } }] });
});
