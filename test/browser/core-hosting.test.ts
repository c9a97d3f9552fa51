import { expect, picture } from "./fixtures.ts";
import { test } from "./core.ts";

test("an admin hosts a venue, whose console says what it lacks, and closes it again", async ({
  core,
  openCore,
  open,
}) => {
  const tokens = { admin: core.admin.token };
  const page = await openCore("laptop", "/admin/hosting", { tokens });
  await page.getByRole("button", { name: "Host a venue" }).click({ timeout: 60_000 });
  await page.getByLabel("Name", { exact: true }).fill("Åse's Bar");
  await expect(page.getByLabel("Host name")).toHaveValue("ases-bar.localhost");
  await picture(page, "hosting-new");
  await page.getByRole("button", { name: "Add the venue" }).click();
  const pin = await page
    .getByRole("dialog")
    .getByText(/^\d{6}$/)
    .textContent();
  const passphrase = await page.getByText(/^(\w{4}-){3}\w{4}$/).textContent();
  await picture(page, "hosting-pin");
  await page.getByRole("button", { name: "I have saved it" }).click();
  await expect(page.getByText("Open", { exact: true })).toBeVisible();
  await picture(page, "hosting-venue");
  await page.getByRole("link", { name: "Health, sync and keys" }).click();
  await expect(page.getByRole("region", { name: "Hosting" })).toContainText("ases-bar.localhost");

  const [{ url }] = (await core.admin.call("GET /admin/hosted-venues")).items;
  const desk = await open("phone", "/", {
    baseURL: url,
    extraHTTPHeaders: { "x-forwarded-for": "198.51.100.9" },
  });
  await desk.getByLabel("Name").fill("Admin");
  await desk.getByLabel("PIN", { exact: true }).fill(pin);
  await desk.getByLabel("Passphrase").fill(passphrase);
  await desk.getByRole("button", { name: "Log in" }).click();
  await desk.getByLabel("Venue name").fill("Åse's Bar");
  await desk.locator("button[type=submit]").click();
  await expect(desk.getByRole("navigation").first()).toBeAttached();
  for (const [path, words] of [
    ["connect", "This venue is hosted"],
    ["backups", "Moving to a box of your own?"],
    ["health", "Hosted at ases-bar.localhost"],
    ["printers", "cannot reach the room's network"],
  ]) {
    await desk.goto(`/${path}`);
    await expect(desk.getByText(words)).toBeVisible();
    await picture(desk, `hosted-${path}`, { fullPage: true });
  }

  const phone = await openCore("phone", "/admin/hosting", { tokens, colorScheme: "dark" });
  await expect(phone.getByText("1 venue, 1 open")).toBeVisible();
  await picture(phone, "hosting-list-phone");
  await phone.getByRole("link", { name: "Åse's Bar" }).click();
  await phone.getByRole("button", { name: "Reset the PIN" }).click();
  await phone.getByRole("button", { name: "Reset it" }).click();
  await expect(phone.getByRole("dialog").getByText(/^\d{6}$/)).toBeVisible();
  await picture(phone, "hosting-pin-phone");
  await phone.getByRole("button", { name: "I have saved it" }).click();
  await phone.getByRole("button", { name: "Stop serving it" }).click();
  await phone.getByRole("button", { name: "Close it" }).click();
  await expect(phone.getByRole("button", { name: "Reopen" })).toBeVisible();
  await picture(phone, "hosting-closed-phone");
  await expect(async () => {
    await desk.goto("/");
    await expect(desk.getByText("This venue is closed.")).toBeVisible({ timeout: 500 });
  }).toPass();
  await picture(desk, "hosted-closed");
});
