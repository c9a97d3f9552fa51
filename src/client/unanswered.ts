const MOST_KEPT = 20;
/** Counted from the venue's next answer: until then, nobody can see whether the write was done. */
const KEPT_ONCE_BACK_MS = 120_000;
const KEPT_AT_MOST_MS = 3_600_000;

export interface Write {
  /** Its method and address. */
  target: string;
  body: string;
}

interface Kept extends Write {
  key: string;
  untilMs: number;
}

/** A write that got no answer may have been done, so repeating it reuses its idempotency key. */
export interface UnansweredWrites {
  keyFor: (write: Write) => string | undefined;
  keep: (write: Write, key: string) => void;
  /** The venue has answered something. */
  heard: () => void;
  /** The venue has said that this key's write is done. */
  settle: (key: string) => void;
  /** While `work` runs, whatever it adds at the same address takes this key, even with another body. */
  repeating: <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;
}

const adds = ({ target, body }: Write): boolean => target.startsWith("POST ") && body !== "{}";

export function keepUnanswered(): UnansweredWrites {
  let kept: Kept[] = [];
  let repeatedKey: string | undefined;
  return {
    keyFor: ({ target, body }) =>
      kept.find(
        (each) =>
          each.target === target &&
          ((each.key === repeatedKey && adds(each)) ||
            (each.body === body && performance.now() < each.untilMs)),
      )?.key,
    keep(write, key) {
      const others = kept.filter(({ target, body }) => target !== write.target || body !== write.body);
      kept = [...others, { ...write, key, untilMs: performance.now() + KEPT_AT_MOST_MS }].slice(-MOST_KEPT);
    },
    heard() {
      for (const each of kept) each.untilMs = Math.min(each.untilMs, performance.now() + KEPT_ONCE_BACK_MS);
    },
    settle(key) {
      // Pause, resume, pause: the second pause is a new wish. A sale tried again is still the same sale.
      kept = kept.filter((each) => each.key !== key && adds(each));
    },
    async repeating(key, work) {
      repeatedKey = key;
      try {
        return await work();
      } finally {
        repeatedKey = undefined;
      }
    },
  };
}
