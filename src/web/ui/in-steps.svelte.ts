import { afterPaint } from "./after-paint.ts";

/** About what a phone's screen holds. */
const FIRST = 10;
const STEP = 10;

/**
 * Gives a list a screenful first and the rest a frame at a time, so that a long one answers a tap as soon as a short
 * one. Call it while a component is set up.
 */
export function inSteps<Item>(list: () => readonly Item[], first = FIRST): { readonly items: Item[] } {
  let count = $state(first);
  $effect(() => {
    if (count >= list().length) return;
    return afterPaint(() => (count += Math.max(STEP, count >> 1)));
  });
  const items = $derived(list().slice(0, count));
  return {
    get items() {
      return items;
    },
  };
}
