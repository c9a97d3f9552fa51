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
  await picture(page, "hosting-pin");
  await page.getByRole("button", { name: "I have saved it" }).click();
  await expect(page.getByText("Open", { exact: true })).toBeVisible();
  await picture(page, "hosting-venue");
  await page.getByRole("link", { name: "Health, sync and keys" }).click();
  await expect(page.getByRole("region", { name: "Hosting" })).toContainText("ases-bar.localhost");

  const [{ url }] = (await core.admin.call("GET /admin/hosted-venues")).items;
  const desk = await open("phone", "/", { baseURL: url });
  await desk.evaluate(
    async (json) => {
      const call = (path, init) => fetch(`/api/v1${path}`, init).then((reply) => reply.json());
      const headers = { "content-type": "application/json" };
      const { token } = await call("/auth/login", { method: "POST", headers, body: json });
      await call("/venue", {
        method: "PATCH",
        headers: { ...headers, authorization: `Bearer ${token}` },
        body: "{}",
      });
      localStorage.setItem("felt.token", JSON.stringify(token));
    },
    JSON.stringify({ operator: "Admin", pin }),
  );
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
