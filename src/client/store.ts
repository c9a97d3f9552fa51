/** Fits Svelte's `$store` and React's `useSyncExternalStore(store.subscribe, store.get)`. */
export interface Store<Value> {
  get: () => Value;
  /** Calls the listener at once, then on each change. Returns the way to stop. */
  subscribe: (listener: (value: Value) => void) => () => void;
}

export interface WritableStore<Value> extends Store<Value> {
  set: (value: Value) => void;
}

/** `onUse` hears when the first listener comes and when the last one goes. */
export function createStore<Value>(initial: Value, onUse?: (isUsed: boolean) => void): WritableStore<Value> {
  let value = initial;
  let listeners: { notify: (value: Value) => void }[] = [];
  return {
    get: () => value,
    set(next) {
      if (next === value) return;
      value = next;
      for (const listener of listeners) listener.notify(value);
    },
    subscribe(notify) {
      const listener = { notify };
      listeners = listeners.concat(listener);
      if (listeners.length === 1) onUse?.(true);
      notify(value);
      return () => {
        if (listeners.indexOf(listener) < 0) return;
        listeners = listeners.filter((other) => other !== listener);
        if (listeners.length === 0) onUse?.(false);
      };
    },
  };
}
