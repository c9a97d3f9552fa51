/** About what a phone's screen holds. */
const FIRST = 10;
const STEP = 10;

/**
 * Gives a list a screenful first and the rest a frame at a time, so that a long one answers a tap as soon as a short
 * one. Call it while a component is set up.
 */
export function inSteps<Item>(list: () => Item[]): { readonly items: Item[] } {
  let count = $state(FIRST);
  $effect(() => {
    if (count >= list().length) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // A frame's callback comes before its paint, and a timer set there after it.
    const frame = requestAnimationFrame(
      () => (timer = setTimeout(() => (count += Math.max(STEP, count >> 1)))),
    );
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  });
  const items = $derived(list().slice(0, count));
  return {
    get items() {
      return items;
    },
  };
}
