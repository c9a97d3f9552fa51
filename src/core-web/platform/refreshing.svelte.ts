import type { Resource } from "#web/platform/resource.svelte.ts";

/** Loads again every few seconds while the page is looked at, and at once when it is looked at again. */
export function refreshing<Kept extends Resource<unknown>>(kept: Kept, everyMs = 5000): Kept {
  $effect(() => {
    const refresh = (): void => {
      if (!document.hidden && !kept.isLoading) kept.reload();
    };
    const timer = setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  });
  return kept;
}
