import AxeBuilder from "@axe-core/playwright";
import { expect, picture, settled } from "./fixtures.ts";

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const sheet = (page, name) => page.getByRole("dialog", { name });

/** The old page stays until the new one has loaded, and would take the next tap. */
export async function goTo(page, name) {
  const link = page.getByRole("navigation").getByRole("link", { name });
  const { pathname } = new URL(await link.getAttribute("href"), page.url());
  await link.click();
  await expect(page).toHaveURL((url) => url.pathname === pathname || url.pathname.startsWith(`${pathname}/`));
}

export function setUpVenue(api, venue = {}) {
  return api.call("PATCH /venue", {
    body: {
      name: "The Copper Kettle",
      currency: "EUR",
      timeZone: "Europe/Copenhagen",
      locale: "en-GB",
      ...venue,
    },
  });
}

/** What every screen must hold to: no serious accessibility fault, nothing wider than the page, 48 px for a finger. */
export async function checkScreen(page, name) {
  await settled(page);
  await picture(page, name);
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`),
    `axe on ${name}`,
  ).toEqual([]);

  const { overflow, small } = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    small: [
      ...(matchMedia("(pointer: coarse)").matches
        ? document.querySelectorAll("button, a, select, input, summary")
        : []),
    ]
      .map((control) => control.closest("label") ?? control)
      .filter(({ offsetWidth, offsetHeight }) => offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 48)
      .map((control) => control.outerHTML.slice(0, 160)),
  }));
  expect(overflow, `sideways scroll on ${name}`).toBeLessThanOrEqual(0);
  expect(small, `small touch targets on ${name}`).toEqual([]);
}

/** How many times the page itself was tapped while `work` ran. */
export async function tapsFor(page, work) {
  await page.evaluate(() => {
    window.taps = 0;
    window.onpointerdown = () => window.taps++;
  });
  await work();
  return page.evaluate(() => window.taps);
}
