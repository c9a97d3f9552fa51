import { connectLive, type Live } from "#client/live.ts";
import { createStore } from "#client/store.ts";
import type { Store } from "./types.ts";

export interface Feed<Value> {
  /** Closed for it when the store is no longer listened to. */
  live: Live;
  set: (value: Value) => void;
  refuse: (code: string) => void;
}

/** Keeps a store's value current. It may return more to stop. */
export type Follow<Value> = (feed: Feed<Value>) => (() => void) | undefined;

export interface Stores {
  of: <Value>(name: string, follow: Follow<Value>) => Store<Value | undefined>;
  /** For when the token has changed. */
  restart: () => void;
}

/** Asking again would not help. */
const LASTING_REFUSALS = [
  "token_required",
  "invalid_token",
  "forbidden",
  "topic_not_found",
  "invalid_request",
];

/** A venue closes a socket at its first refusal, so each store has its own, and one's refusal spares the others. */
export function createStores(
  baseUrl: string,
  token: () => string | null,
  onRefused: (refusal: { code: string; store: string }) => void,
): Stores {
  const stores = new Map<string, Store<unknown>>();
  const inUse = new Set<() => void>();

  function create<Value>(name: string, follow: Follow<Value>): Store<Value | undefined> {
    let stop = (): void => undefined;

    function start(): void {
      stop();
      let isStopped = false;
      function refuse(code: string): void {
        if (isStopped || !LASTING_REFUSALS.includes(code)) return;
        stop();
        onRefused({ code, store: name });
      }
      function set(value: Value): void {
        if (!isStopped) store.set(value);
      }
      const live = connectLive({ baseUrl, token, onRefused: refuse });
      const unfollow = follow({ live, set, refuse });
      stop = () => {
        isStopped = true;
        unfollow?.();
        live.close();
        store.set(undefined);
      };
    }

    const store = createStore<Value | undefined>(undefined, (isUsed) => {
      inUse[isUsed ? "add" : "delete"](start);
      (isUsed ? start : stop)();
    });
    return { get: store.get, subscribe: store.subscribe };
  }

  return {
    of<Value>(name: string, follow: Follow<Value>) {
      if (!stores.has(name)) stores.set(name, create(name, follow));
      return stores.get(name) as Store<Value | undefined>;
    },
    restart() {
      for (const start of [...inUse]) start();
    },
  };
}
