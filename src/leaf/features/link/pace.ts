import { setImmediate as yieldToDesk } from "node:timers/promises";

const BUSY_MS = 2;

/** Await it at each step of long work, and no command waits for more than a moment. */
export function createPace(): () => Promise<void> | undefined {
  let restedMs = performance.now();
  const rest = async (): Promise<void> => {
    await yieldToDesk();
    restedMs = performance.now();
  };
  return () => (performance.now() - restedMs > BUSY_MS ? rest() : undefined);
}
