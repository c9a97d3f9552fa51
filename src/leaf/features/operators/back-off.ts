export interface Attempt {
  /** Changes with the operator's PIN, so that a new PIN starts with a clean record. */
  operator: string;
  /** The device's id if this operator has logged in on it before, else its network address. */
  device: string;
  isKnownDevice: boolean;
}

export interface BackOff {
  /** Zero when the attempt may go ahead. */
  waitMs: (attempt: Attempt) => number;
  failed: (attempt: Attempt) => void;
  succeeded: (attempt: Attempt) => void;
}

const FREE_TRIES_PER_DEVICE = 5;
const FREE_TRIES_PER_OPERATOR = 10;
/** Until this many failures, an address that has had none is let through whatever the others have done. */
const CLEAN_ADDRESSES_PASS_UNTIL = 200;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 15 * 60_000;
const FORGET_AFTER_MS = 2 * 60 * 60_000;
const MAX_RECORDS = 10_000;

/**
 * Wrong PINs slow down the device that sent them, and all strange devices together. A guest cannot lock the
 * director out: a device that the director has used answers only for its own mistakes.
 */
export function createBackOff(nowMs: () => number): BackOff {
  const byDevice = new Map<string, Failures>();
  const byOperator = new Map<string, Failures>();
  const keyOf = ({ operator, device }: Attempt): string => `${operator} ${device}`;

  interface Failures {
    count: number;
    lastMs: number;
  }

  function recent(failures: Failures | undefined): Failures {
    return failures && nowMs() - failures.lastMs < FORGET_AFTER_MS ? failures : { count: 0, lastMs: 0 };
  }

  function waitAfter({ count, lastMs }: Failures, freeTries: number): number {
    if (count < freeTries) return 0;
    return Math.max(
      0,
      lastMs + Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (count - freeTries)) - nowMs(),
    );
  }

  function count(records: Map<string, Failures>, key: string): void {
    const failures = { count: recent(records.get(key)).count + 1, lastMs: nowMs() };
    records.delete(key);
    records.set(key, failures);
    if (records.size > MAX_RECORDS) records.delete(records.keys().next().value ?? "");
  }

  return {
    waitMs(attempt) {
      const own = recent(byDevice.get(keyOf(attempt)));
      const all = recent(byOperator.get(attempt.operator));
      const isSpared = attempt.isKnownDevice || (own.count === 0 && all.count < CLEAN_ADDRESSES_PASS_UNTIL);
      return Math.max(
        waitAfter(own, FREE_TRIES_PER_DEVICE),
        isSpared ? 0 : waitAfter(all, FREE_TRIES_PER_OPERATOR),
      );
    },
    failed(attempt) {
      count(byDevice, keyOf(attempt));
      if (!attempt.isKnownDevice) count(byOperator, attempt.operator);
    },
    succeeded(attempt) {
      byDevice.delete(keyOf(attempt));
    },
  };
}
