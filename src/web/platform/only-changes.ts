import type { Store } from "#client/store.ts";
import { keepSame } from "./keep-same.ts";

/** Every view is sent again when the link comes back, which would start afresh whatever is derived from it. */
export function onlyChanges<Value>(store: Store<Value>): Store<Value> {
  return {
    get: store.get,
    subscribe(listener) {
      let last: { value: Value } | undefined;
      return store.subscribe((next) => {
        const value = keepSame(last?.value, next);
        if (last && value === last.value) return;
        last = { value };
        listener(value);
      });
    },
  };
}
