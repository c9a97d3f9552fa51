import { tooManyAttempts } from "#leaf/platform/http/problem.ts";
import { createBackOff, type Attempt } from "./back-off.ts";
import { isRightPin } from "./pins.ts";
import type { Operator } from "./staff.ts";

export type PinCheck = (operator: Operator, pin: string, from: Omit<Attempt, "operator">) => Promise<boolean>;

/** Checks one PIN at a time, so that a burst of guesses can neither outrun the back-off nor fill the memory. */
export function createPinCheck(nowMs: () => number): PinCheck {
  const backOff = createBackOff(nowMs);
  let queue: Promise<unknown> = Promise.resolve();

  return (operator, pin, from) => {
    const attempt = { operator: operator.pinHash, ...from };
    const result = queue.then(async () => {
      const waitMs = backOff.waitMs(attempt);
      if (waitMs > 0) throw tooManyAttempts(waitMs);
      const isRight = await isRightPin(operator.pinHash, pin);
      (isRight ? backOff.succeeded : backOff.failed)(attempt);
      return isRight;
    });
    queue = result.catch(() => undefined);
    return result;
  };
}
