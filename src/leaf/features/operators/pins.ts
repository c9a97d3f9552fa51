import { randomInt } from "node:crypto";
import { hash, verify } from "@node-rs/argon2";

const AFFORDABLE = /^\$argon2id\$v=19\$m=\d{1,5},t=\d,p=1\$/;

let latest: Promise<unknown> = Promise.resolve();

/** Each takes 19 MB, so a process works on one at a time, however many venues it holds. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = latest.then(work);
  latest = result.catch(() => undefined);
  return result;
}

export function randomPin(): string {
  return String(randomInt(1_000_000)).padStart(6, "0");
}

/** Argon2id, the library's default, at OWASP's recommended cost. */
export function hashPin(pin: string): Promise<string> {
  return inTurn(() => hash(pin, { memoryCost: 19_456, timeCost: 2, parallelism: 1 }));
}

/** A hash says what checking it costs, and one in a backup that was edited could ask for any amount. */
export async function isRightPin(pinHash: string, pin: string): Promise<boolean> {
  return AFFORDABLE.test(pinHash) && inTurn(() => verify(pinHash, pin));
}
