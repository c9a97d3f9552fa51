import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { keepSame } from "./keep-same.ts";

/**
 * Turns each new version of a view into one and the same object, whose fields change one by one. A pause then redraws
 * what reads the clock, and not a list of 1,000 that reads the format.
 */
export function fieldByField<View extends object>(): (next: View) => View {
  const fields = new SvelteMap<string | symbol, unknown>();
  const view = new Proxy({} as View, {
    get: (_, key) => fields.get(key),
    has: (_, key) => fields.has(key),
    ownKeys: () => [...fields.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      fields.has(key) ? { value: fields.get(key), enumerable: true, configurable: true } : undefined,
  });
  return (next) =>
    untrack(() => {
      for (const key of fields.keys()) if (!(key in next)) fields.delete(key);
      for (const [key, value] of Object.entries(next)) fields.set(key, keepSame(fields.get(key), value));
      return view;
    });
}
