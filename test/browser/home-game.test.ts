import { button, checkScreen, goTo, setUpVenue } from "./console.ts";
import { expect, picture, test } from "./fixtures.ts";

test("a home game runs from a head count to paying out, with no names", async ({ felt, open }) => {
  const { api } = felt;
  await setUpVenue(api);
  const phone = await open("phone", "/tournaments/new", { token: api.token });
  const main = phone.getByRole("main");
  const count = (name) => phone.getByRole("group", { name }).getByRole("status");

  await phone.getByLabel("Buy-in").fill("20");
  await phone.getByRole("switch", { name: /^Counts only/ }).check();
  await expect(phone.getByRole("region", { name: "Seating" })).toBeHidden();
  await picture(phone, "phone-counts-new");
  await button(phone, "Open the desk").click();
  await expect(phone.getByText("How many are playing?")).toBeVisible();
  await checkScreen(phone, "phone-counts-first");
  const [{ id }] = await api.all("GET /tournaments");
  const offer = { max: 1, amount: 1000, chips: 5000 };
  const payouts = { basisPoints: [7000, 3000], roundingUnit: 100 };
  await api.call("PATCH /tournaments/{id}", {
    id,
    body: { settings: { rebuy: offer, addOn: offer, payouts } },
  });

  await test.step("every quick tap counts, and minus takes one off", async () => {
    await button(phone, "5 players").click();
    await button(phone, "Take off a player").click();
    await expect(count("Players")).toHaveText("4");
    await button(phone, "Start the clock").click();
    await button(phone, "Add a rebuy").click({ clickCount: 3 });
    await expect(count("Rebuys")).toHaveText("3");
    await button(phone, "Take off a rebuy").click();
    await expect(count("Rebuys")).toHaveText("2");
    await button(phone, "One out · 4 left").click();
    await button(phone, "Undo the last one out").click();
    await expect(button(phone, "One out · 4 left")).toBeVisible();
    await expect(phone.getByRole("navigation").getByRole("link")).toHaveText([
      "Overview",
      "Financials",
      "More",
    ]);
    await expect(main).not.toContainText(/Player \d|Table 1|Buy in/, { useInnerText: true });
    await phone.evaluate(() => scrollTo(0, 0));
    await checkScreen(phone, "phone-counts");
    const laptop = await open("laptop", "/settings", { token: api.token });
    await expect(button(laptop, "Save")).toBeDisabled();
    await picture(laptop, "laptop-settings");
    await goTo(laptop, "Overview");
    await expect(button(laptop, "One out · 4 left")).toBeVisible();
    await picture(laptop, "laptop-counts");
  });

  await test.step("the finish shows places and prizes", async () => {
    const tv = await open("tv", `/tv?tournament=${id}`);
    await button(phone, "Close entries").click();
    for (const left of [4, 3, 2]) await button(phone, `One out · ${left} left`).click();
    await expect(main).toContainText(/1st place\s*€70\s*2nd place\s*€30/);
    await expect(tv.locator(".poster")).toHaveText(/^Winner\s*€70\s*2nd\s*€30$/);
    await picture(tv, "tv-counts");
    await checkScreen(phone, "phone-counts-finish");

    const drawer = await api.call("POST /drawers", { body: { float: 0 } });
    await api.call("POST /drawers/{id}/close", { id: drawer.id, body: { counted: 0 } });
    await main.getByRole("link", { name: "Pay out" }).click();
    await button(phone, "1st place").click();
    await expect(phone.getByRole("dialog")).toContainText("You have no drawer open");
    await picture(phone, "phone-counts-pay");
    await button(phone, "Hand over €70").click();
    await expect(phone.getByText("Paid 1st place €70")).toBeVisible();
  });

  await test.step("reopened, it does not look as if play went on", async () => {
    await api.call("POST /tournaments/{id}/reopen", { id });
    await phone.goto("/");
    await expect(phone.getByRole("banner")).toContainText("Being corrected");
    await expect(button(phone, /^Resume/)).toBeHidden();
    await picture(phone, "phone-reopened");
  });
});
