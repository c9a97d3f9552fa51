import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from "@fastify/rate-limit";

/**
 * Counts the requests of up to `maxCallers` on the monotonic clock. The plugin's own store goes by the date, so
 * setting that back by an hour would make one second's allowance last for the hour.
 */
export function steadyRateStore(maxCallers: number): FastifyRateLimitStoreCtor {
  return class Store implements FastifyRateLimitStore {
    readonly #windows = new Map<string, { count: number; endsAtMs: number }>();

    incr(key: string, done: Parameters<FastifyRateLimitStore["incr"]>[1], windowMs = 1000): void {
      const [windows, nowMs] = [this.#windows, performance.now()];
      let window = windows.get(key);
      if (!window || window.endsAtMs <= nowMs) {
        windows.delete(key);
        windows.set(key, (window = { count: 0, endsAtMs: nowMs + windowMs }));
        if (windows.size > maxCallers) windows.delete(windows.keys().next().value ?? "");
      }
      done(null, { current: ++window.count, ttl: Math.ceil(window.endsAtMs - nowMs) });
    }

    child(): Store {
      return new Store();
    }
  };
}
