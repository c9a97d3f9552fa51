import { readFileSync } from "node:fs";
import { playNight } from "../support/history.ts";
import { tiny, upload } from "../support/images.ts";
import { pinOf } from "../support/portal.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, test } from "./fixtures.ts";

const NAME = "Søren Lindqvist";

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

for (const [size, colorScheme, theme] of [
  ["phone", "dark", "mocha"],
  ["laptop", "light", "latte"],
])
  test(`a player takes their data and asks to be erased, and an admin does it on a ${size}`, async ({
    felt,
    open,
  }) => {
    const { api } = felt;
    await setUpVenue(api);
    const [{ playerId: id }] = (await playNight(api, [NAME, "Bo", "Cy"], {}, "Kettle Classic")).entries;
    await api.call("PUT /players/{id}/photo", { id, body: { mediaId: (await upload(api, tiny.png)).id } });
    await api.call("PUT /players/{id}/bar", { id, body: { reason: "Threw a chair" } });
    const page = await open(size, "/directory", { token: api.token });
    await page.evaluate((name) => localStorage.setItem("felt.theme", JSON.stringify(name)), theme);
    await page.reload();

    const phone = await open("phone", "/play/me", { colorScheme });
    await phone.getByLabel("Your name").fill(NAME);
    await phone.getByLabel("6-digit PIN").fill(await pinOf(api, id));
    await button(phone, "Claim").click();
    await phone.locator("summary", { hasText: "My data" }).click();
    expect(await downloaded(phone, "Download my data")).toMatchObject({
      records: [{ name: NAME }],
      history: [{ name: "Kettle Classic", place: 1 }],
    });
    await button(phone, "Ask to be erased").click();
    await button(phone, "Keep my profile").scrollIntoViewIfNeeded();
    await checkScreen(phone, `my-data-${colorScheme}`);
    expect((await api.call("GET /erasures")).requests).toEqual([]);
    await button(phone, "Send the request").click();
    await expect(button(phone, "Take back the request")).toBeVisible();

    const request = page
      .getByRole("region", { name: "Asked to be erased" })
      .getByRole("link", { name: NAME });
    await expect(request).toBeVisible();
    await checkScreen(page, `erasure-requests-${size}`);
    await request.click();
    expect((await downloaded(page, "Download")).records[0].photo).toMatch(/^data:image\/png/);
    await button(page, "Review").scrollIntoViewIfNeeded();
    await checkScreen(page, `erasure-asked-${size}`);
    await button(page, "Review").click();

    const confirm = sheet(page, `Erase ${NAME}`);
    await expect(confirm).toContainText(/They are owed €\d+ from Kettle Classic/);
    await checkScreen(page, `erase-${size}`);
    await confirm.getByLabel("Erase all the same").check();
    await confirm.getByLabel("Type their name").fill("soren");
    await expect(button(confirm, "Erase for good")).toBeDisabled();
    await confirm.getByLabel("Type their name").fill("soren lindqvist");
    await checkScreen(page, `erase-confirm-${size}`);
    await button(confirm, "Erase for good").click();

    await expect(page.getByRole("heading", { name: "Erased player" })).toBeVisible();
    await expect(page.getByText("Finishing an erasure")).toBeHidden({ timeout: 30_000 });
    await expect(page.getByRole("main")).toContainText("Kettle Classic");
    await expect(page.locator("body")).not.toContainText("Lindqvist");
    await checkScreen(page, `erased-${size}`);
    await expect(phone.getByText("This phone was signed out")).toBeVisible();
  });
