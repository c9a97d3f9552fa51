import { tooManyAttempts } from "#leaf/platform/http/problem.ts";
import { createBackOff, type Attempt } from "./back-off.ts";
import { isRightPassphrase, isRightPin } from "./pins.ts";
import type { Operator } from "./staff.ts";

export type PinCheck = (
  operator: Operator,
  given: { pin: string; passphrase?: string | undefined },
  from: Omit<Attempt, "operator">,
) => Promise<boolean>;

/** Checks one PIN at a time, so that a burst of guesses can neither outrun the back-off nor fill the memory. */
export function createPinCheck(nowMs: () => number): PinCheck {
  const backOff = createBackOff(nowMs);
  let queue: Promise<unknown> = Promise.resolve();

  return ({ id, pinHash, passphraseHash }, { pin, passphrase }, from) => {
    // Guesses from the internet are counted apart, so that they cannot hold up anyone in the room.
    const secrets = passphrase === undefined ? [id, pinHash] : [id, pinHash, passphraseHash];
    const attempt = { operator: secrets.join(" "), ...from };
    const result = queue.then(async () => {
      const waitMs = backOff.waitMs(attempt);
      if (waitMs > 0) throw tooManyAttempts(waitMs);
      // Both always, or the time taken would tell when the PIN is right.
      const checks = [
        await isRightPin(pinHash, pin),
        passphrase === undefined || (await isRightPassphrase(passphraseHash, passphrase)),
      ];
      const isRight = checks.every(Boolean);
      (isRight ? backOff.succeeded : backOff.failed)(attempt);
      return isRight;
    });
    queue = result.catch(() => undefined);
    return result;
  };
}
