import { expect } from "./fixtures.ts";

/** A player's phone. `prepare` gets the page before /play loads, for routes and listeners. */
export async function openPhone(open, path, { prepare, ...options } = {}) {
  const phone = await open("phone", "/api/v1/health", { colorScheme: "dark", ...options });
  await prepare?.(phone);
  await phone.goto(path);
  return phone;
}

export const tab = (phone, path) => phone.locator(`:is(nav, .pair) a[href="/play${path}"]`).first().click();

export const lines = (phone, name) => phone.getByRole("list", { name, exact: true }).getByRole("listitem");

/** Headless Chromium never hides a page, so this does what a locked phone does. Its steady time misses `sleptMs`. */
export function setHidden(phone, isHidden, sleptMs = 0) {
  return phone.evaluate(
    ([hidden, ms]) => {
      const now = Date.now;
      Date.now = () => now() + ms;
      Object.defineProperty(globalThis.document, "hidden", { value: hidden, configurable: true });
      globalThis.document.dispatchEvent(new Event("visibilitychange"));
    },
    [isHidden, sleptMs],
  );
}

/** No figure or tab label is wider than its box, and no level's stakes wrap. */
export async function expectFit(phone, name) {
  const spills = await phone.evaluate(() => {
    const all = (selector) => [...globalThis.document.querySelectorAll(selector)];
    const tabs = all("nav a").map((each) => each.offsetWidth);
    return [
      ...all(".room, .lines > li, nav a").filter((each) => each.scrollWidth > each.clientWidth + 1),
      ...all(".lines .main").filter((each) => each.offsetHeight > 30),
      ...(Math.max(...tabs) - Math.min(...tabs) > 1 ? all("nav") : []),
    ].map((each) => each.textContent);
  });
  expect(spills, `what does not fit on ${name}`).toEqual([]);
}
