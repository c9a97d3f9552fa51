import { refuseField } from "#domain/refusal.ts";
import { tooManyAttempts } from "#leaf/platform/http/problem.ts";
import type { Author } from "#leaf/platform/journal/change.ts";
import { createBackOff, type Attempt } from "./back-off.ts";
import { isRightPassphrase, isRightPin } from "./pins.ts";
import type { Operator, Staff } from "./staff.ts";

interface Given {
  pin: string;
  /** Only a stranger from outside is asked for one. */
  passphrase?: string | undefined;
}

/** With no operator it takes as long, counts the same, and fails. */
export type PinCheck = (
  operator: Operator | undefined,
  given: Given,
  from: Omit<Attempt, "operator">,
) => Promise<boolean>;

/** Always as many hashes, or the time taken would tell which part is right. */
async function isRight(operator: Operator | undefined, { pin, passphrase }: Given): Promise<boolean> {
  const isPin = await isRightPin(operator?.pinHash ?? null, pin);
  return (
    (passphrase === undefined || (await isRightPassphrase(operator?.passphraseHash ?? null, passphrase))) &&
    isPin
  );
}

/** Checks one PIN at a time, so that a burst of guesses can neither outrun the back-off nor fill the memory. */
export function createPinCheck(nowMs: () => number): PinCheck {
  // Apart, so that the internet cannot hold up anyone in the room.
  const [inRoom, outside] = [createBackOff(nowMs), createBackOff(nowMs)];
  let queue: Promise<unknown> = Promise.resolve();

  return (operator, given, from) => {
    // Outside, all names share one count, or a wait would tell which of them exist.
    const [backOff, attempt] =
      given.passphrase === undefined
        ? [inRoom, { ...from, operator: [operator?.id, operator?.pinHash].join(" ") }]
        : [outside, { ...from, operator: "" }];
    const result = queue.then(async () => {
      const waitMs = backOff.waitMs(attempt);
      if (waitMs > 0) throw tooManyAttempts(waitMs);
      const wasRight = await isRight(operator, given);
      (wasRight ? backOff.succeeded : backOff.failed)(attempt);
      return wasRight;
    });
    queue = result.catch(() => undefined);
    return result;
  };
}

/** For whatever could outlast the session: a console may have been left open. */
export async function requireOwnPin(
  { checkPin, staff }: { checkPin: PinCheck; staff: Staff },
  { operatorId, deviceId }: Author,
  pin: string,
): Promise<void> {
  if (!(await checkPin(staff.get(operatorId), { pin }, { device: deviceId, isKnownDevice: true })))
    refuseField("pin", "That is not your current PIN.");
}
