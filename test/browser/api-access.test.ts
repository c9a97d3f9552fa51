import { createClient } from "../../src/client/http.ts";
import { refusal } from "../support/api.ts";
import { button, checkScreen, setUpVenue, sheet } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

test("on a phone, an admin issues a token, copies it with no clipboard API, and revokes it", async ({
  felt,
  open,
}) => {
  await setUpVenue(felt.api);
  const page = await open("phone", "/api-access", { token: felt.api.token });
  await expect(page.getByText("No program has access")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await picture(page, "api-access-empty");

  await button(page, "New token").click();
  await page.getByLabel("Name").fill("Club website");
  await page.getByLabel("Role").selectOption("Cashier");
  await page.getByLabel("Expires").selectOption("In 30 days");
  await page.getByText("It runs in a browser").click();
  await page.getByLabel("Its page's address").fill("club.test");
  await button(page, "Issue token").click();
  await expect(page.getByText("Must be one address")).toBeVisible();
  await checkScreen(page, "api-access-new");
  await page.getByLabel("Its page's address").fill("http://club.test");

  // The first reply is lost, and its secret with it.
  await page.route(
    "**/api-tokens",
    async (route) => {
      const { origin: _, ...headers } = route.request().headers();
      await route.fetch({ url: `${felt.url}/api/v1/api-tokens`, headers });
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, "Issue token").click();
  await button(page, "Copy the token").click();
  await checkScreen(page, "api-access-secret");
  await button(page, "I have saved it").click();

  await button(page, "New token").click();
  await page.getByLabel("Name").press("ControlOrMeta+V");
  const secret = await page.getByLabel("Name").inputValue();
  const program = createClient({ baseUrl: felt.url, token: () => secret });
  expect(await program.call("GET /auth/me")).toMatchObject({ name: "Club website", role: "cashier" });
  const [token, lost] = await felt.api.all("GET /api-tokens");
  expect([token.site, lost.status]).toEqual(["http://club.test", "revoked"]);
  expect((Date.parse(token.expiresAt) - Date.now()) / 86_400_000).toBeCloseTo(30, 1);

  await page.reload();
  await expect(button(page, /Last used/)).toBeVisible();
  await checkScreen(page, "api-access-list");
  await button(page, /Last used/).click();
  await picture(page, "api-access-token");
  await button(page, "Revoke token").click();
  await button(sheet(page, "Revoke Club website?"), "Revoke").click();
  await expect(page.getByText("No program has access")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await refusal(program.call("GET /auth/me"))).toMatchObject({ code: "invalid_token" });
});

for (const [size, themeButton] of [
  ["laptop", null],
  ["phone", "Light theme"],
]) {
  test(`on a ${size}, the reference needs no log-in and nothing from outside`, async ({ felt, open }) => {
    const page = await open(size, "about:blank");
    const hosts = new Set();
    page.context().on("request", (request) => hosts.add(new URL(request.url()).host));
    page.on("websocket", (socket) => hosts.add(new URL(socket.url()).host));
    await page.goto("/api-reference");
    await expect(page.getByRole("region", { name: "Live topics" })).toContainText("tournaments/{id}/floor");
    await page.locator("#getTournaments").getByText("GET").click();
    await expect(page.locator("#getTournaments").getByText("prizePool")).toBeVisible();
    await picture(page, `api-reference-${size}-top`);
    if (themeButton) await button(page, themeButton).click();

    await page.getByLabel("Search the API").fill("post busts");
    const route = page.locator("#postTournamentsByIdBusts");
    await route.getByText("POST").click();
    await expect(route).toContainText("Needs the floor role");
    await route.getByText("busts", { exact: true }).first().click();
    await expect(route.getByText("entryId", { exact: true }).first()).toBeVisible();
    await checkScreen(page, `api-reference-${size}`);

    await page.reload();
    await expect(route.getByText("Needs the floor role")).toBeInViewport();
    expect([...hosts]).toEqual([new URL(felt.origin).host]);
  });
}
