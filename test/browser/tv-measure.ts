import { expect } from "./fixtures.ts";

export const TV_SIZES = {
  "720p": { width: 1280, height: 720 },
  "1080p": { width: 1920, height: 1080 },
  "4k": { width: 3840, height: 2160 },
  laptop: { width: 1366, height: 850 },
  portrait: { width: 1080, height: 1920 },
  "portrait-720p": { width: 720, height: 1280 },
};

/** Runs in the page: every text that wraps, is cut, is tiny, leaves its room or lies on another. */
async function faults() {
  const { document, innerWidth, innerHeight, getComputedStyle, NodeFilter } = globalThis;
  await document.fonts.ready;
  for (const each of document.getAnimations())
    if (each.effect.getComputedTiming().endTime < 1000) each.finish();
  const remPx = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const margin = {
    left: innerWidth * 0.04,
    right: innerWidth * 0.96,
    top: innerHeight * 0.04,
    bottom: innerHeight * 0.96,
  };
  const isWithin = (own, room) =>
    own.left > room.left - 1.5 &&
    own.right < room.right + 1.5 &&
    own.top > room.top - 1.5 &&
    own.bottom < room.bottom + 1.5;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;

  const found = [];
  const marks = [...document.querySelectorAll(".screen .qr, .screen img, .centre .progress")].map(
    (element) => ({
      element,
      name: element.getAttribute("class"),
      box: element.getBoundingClientRect(),
    }),
  );
  const walker = document.createTreeWalker(document.querySelector(".screen"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const line = node.parentElement.closest(".fit > span");
    const element = line ?? node.parentElement;
    if (!node.data.trim() || marks.some((mark) => mark.element === element)) continue;
    if (!element.checkVisibility({ opacityProperty: true })) continue;
    const name = element.textContent;
    const range = document.createRange();
    range.selectNode(node);
    const style = getComputedStyle(element);
    const zoom = line ? line.getBoundingClientRect().height / line.offsetHeight : 1;
    const fontPx = parseFloat(style.fontSize) * zoom;
    const { left, right, top, bottom } = (line ?? range).getBoundingClientRect();
    const isProse = style.whiteSpace === "normal";
    // Letters fill about three quarters of their size; the rest of a line's height is air.
    const [middle, half] = [(top + bottom) / 2, isProse ? (bottom - top - fontPx / 2) / 2 : fontPx * 0.38];
    marks.push({ element, name, box: { left, right, top: middle - half, bottom: middle + half } });

    if (!isProse && bottom - top > fontPx * 2) found.push(`wraps: ${name}`);
    if (fontPx < remPx * 0.16) found.push(`tiny: ${name}`);
    if (!line) continue;
    if (line.parentElement.matches(".who, .where") && fontPx < remPx * 0.275)
      found.push(`small name: ${name}`);
    if (right - left > line.parentElement.getBoundingClientRect().width + 1) found.push(`spills: ${name}`);
    // Only a name may end in an ellipsis, and none of fewer letters than this.
    if (line.scrollWidth > line.clientWidth + 1 && name.length < 20) found.push(`cut: ${name}`);
  }

  marks.forEach(({ element, name, box }, index) => {
    const room = element.closest(".card, header, main, footer")?.getBoundingClientRect() ?? margin;
    if (!isWithin(box, margin) || !isWithin(box, room)) found.push(`outside: ${name}`);
    for (const other of marks.slice(index + 1))
      if (overlap(box, other.box)) found.push(`overlaps: ${name} | ${other.name}`);
    for (const card of document.querySelectorAll(".card"))
      if (
        card.checkVisibility({ opacityProperty: true }) &&
        !card.contains(element) &&
        overlap(box, card.getBoundingClientRect())
      )
        found.push(`under a panel: ${name}`);
  });
  return found;
}

/** Nothing on a TV wraps, clips, overlaps or leaves the overscan margin. A fault does not stop the test. */
export function expectFits(tv, message) {
  return expect
    .configure({ soft: true })
    .poll(() => tv.evaluate(faults), { message, timeout: 3000 })
    .toEqual([]);
}

/** The words of each line that ends in an ellipsis. */
export function cutLines(tv) {
  return tv
    .locator(".fit > span")
    .evaluateAll((lines) =>
      lines.filter((line) => line.scrollWidth > line.clientWidth + 1).map((line) => line.textContent),
    );
}
