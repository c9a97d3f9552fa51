import { createSubscriber } from "svelte/reactivity";
import type { ParamsOf } from "#contract/declare.ts";
import type { TopicKey, ViewOf } from "#contract/index.ts";
import { live } from "./connection.svelte.ts";

export interface Watched<Value> {
  readonly current: Value | undefined;
}

/** A public topic, subscribed to while something on screen reads it. Its last view is kept, for a phone that is offline. */
export function watch<Key extends TopicKey>(topic: Key, params?: ParamsOf<Key>): Watched<ViewOf<Key>> {
  let latest: ViewOf<Key> | undefined;
  const subscribe = createSubscriber((update) =>
    live.view(topic, params).subscribe((view) => {
      if (view === undefined || view === latest) return;
      latest = view;
      // A store answers at once, which is in the middle of drawing.
      queueMicrotask(update);
    }),
  );
  return {
    get current() {
      subscribe();
      return latest;
    },
  };
}
