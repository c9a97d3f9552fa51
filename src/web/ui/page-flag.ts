import type { Attachment } from "svelte/attachments";

const holders = new Map<string, number>();

/**
 * Puts an attribute on the page's root for as long as the element is there. `html:has(…)` would do the same, but has the
 * browser search the whole page after each change to it.
 */
export function pageFlag(name: string): Attachment {
  function count(change: 1 | -1): void {
    const now = (holders.get(name) ?? 0) + change;
    holders.set(name, now);
    document.documentElement.toggleAttribute(name, now > 0);
  }
  return () => {
    count(1);
    return () => count(-1);
  };
}
