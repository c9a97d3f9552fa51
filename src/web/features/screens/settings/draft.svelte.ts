import { untrack } from "svelte";
import { isSameJson } from "#domain/same.ts";
import type { ScreenSettings } from "#domain/screens/settings.ts";

export interface Draft {
  value: ScreenSettings;
  /** Only these are sent, so that saving never undoes what someone else changed meanwhile. */
  readonly changes: Partial<ScreenSettings>;
  readonly hasChanges: boolean;
  /** Drops what was not saved. */
  reset: (to?: ScreenSettings) => void;
}

/** Settings being edited. Those not yet touched follow `latest`. Call while a component is set up. */
export function createDraft(latest: () => ScreenSettings): Draft {
  let saved = $state.raw(untrack(latest));
  let value = $state(structuredClone(untrack(latest)));
  const changes = $derived(
    Object.fromEntries(
      Object.entries($state.snapshot(value)).filter(
        ([key, each]) => !isSameJson(each, saved[key as keyof ScreenSettings]),
      ),
    ),
  );

  $effect(() => {
    const now = latest();
    untrack(() => {
      if (!isSameJson(now, saved)) [saved, value] = [now, { ...structuredClone(now), ...changes }];
    });
  });

  return {
    get value() {
      return value;
    },
    set value(next) {
      value = next;
    },
    get changes() {
      return changes;
    },
    get hasChanges() {
      return Object.keys(changes).length > 0;
    },
    reset: (to = saved) => void ([saved, value] = [to, structuredClone(to)]),
  };
}
