import { expect, picture } from "./fixtures.ts";

/** Runs in the page: text that is too small, wraps, is cut, leaves its box or the margin, or lies on other text. */
function faults() {
  const { document, innerWidth, innerHeight, getComputedStyle, NodeFilter } = globalThis;
  const leastPx =
    28 * Math.min(Math.max(innerWidth, innerHeight) / 1920, Math.min(innerWidth, innerHeight) / 1080);
  const isWithin = (own, box) =>
    own.left > box.left - 2 &&
    own.right < box.right + 2 &&
    own.top > box.top - 2 &&
    own.bottom < box.bottom + 2;
  const sheet = document.querySelector(".sheet");
  const walker = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
  const [found, drawn] = [[], []];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || !element.checkVisibility()) continue;
    const fault = (what) => found.push(`${what}: ${node.data}`);
    const size = parseFloat(getComputedStyle(element).fontSize);
    const { left, right, top, bottom } = element.getBoundingClientRect();
    // Less the leading, which has no ink in it.
    const own = { left, right, top: top + size * 0.15, bottom: bottom - size * 0.15 };
    const isCut = element.scrollWidth > element.clientWidth + 1;
    const isProse = element.closest(".greeting");
    if (size < leastPx - 0.1) fault(`${size} px`);
    if (!isProse && !element.matches(".badge") && bottom - top > size * 2.1) fault("wraps");
    // Only a long name may end in an ellipsis.
    if (isCut && (isProse || !/Maximiliana|long table|<img/.test(node.data))) fault("cut");
    const boxes = element.matches(".plate .badge")
      ? []
      : [".fit", ".line", ".clock-strip", "section", ".plate", ".facts", ".greeting-room"];
    for (const box of [sheet, ...boxes.map((selector) => element.closest(selector))])
      if (box && !isWithin(own, box.getBoundingClientRect())) fault(`leaves ${box.className}`);
    for (const [text, other] of drawn)
      if (
        own.left < other.right - 1 &&
        other.left < own.right - 1 &&
        own.top < other.bottom - 1 &&
        other.top < own.bottom - 1
      )
        fault(`lies on ${text}`);
    drawn.push([node.data, own]);
  }
  return found;
}

export async function expectSound(tv, name) {
  await tv.evaluate(() => globalThis.document.fonts.ready);
  await expect
    .configure({ soft: true })
    .poll(() => tv.evaluate(faults), { message: name, timeout: 3000 })
    .toEqual([]);
  await picture(tv, name);
}
