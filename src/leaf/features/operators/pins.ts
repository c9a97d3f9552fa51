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

/** Eighty bits, in letters that are hard to mistake for each other. */
export function randomPassphrase(): string {
  const letters = "abcdefghijkmnpqrstuvwxyz23456789";
  const group = (): string => Array.from({ length: 4 }, () => letters[randomInt(letters.length)]).join("");
  return Array.from({ length: 4 }, group).join("-");
}

/** Argon2id, the library's default, at OWASP's recommended cost. */
export function hashPin(pin: string): Promise<string> {
  return inTurn(() => hash(pin, { memoryCost: 19_456, timeCost: 2, parallelism: 1 }));
}

/** A hash says what checking it costs, and one in a backup that was edited could ask for any amount. */
export async function isRightPin(pinHash: string | null, pin: string): Promise<boolean> {
  // Where there is none, it takes as long to say so.
  if (pinHash === null) return hashPin(pin).then(() => false);
  return AFFORDABLE.test(pinHash) && inTurn(() => verify(pinHash, pin));
}

/** Keyboards differ in how they spell an accented letter, and a phone's adds a space after a word. */
const plain = (passphrase: string): string => passphrase.normalize("NFKC").trim();

export const hashPassphrase = (passphrase: string): Promise<string> => hashPin(plain(passphrase));

export const isRightPassphrase = (passphraseHash: string | null, passphrase: string): Promise<boolean> =>
  isRightPin(passphraseHash, plain(passphrase));

export interface Secrets {
  pin?: string | undefined;
  /** Null removes it. */
  passphrase?: string | null | undefined;
}

/** Of those that are given. */
export async function hashesOf({
  pin,
  passphrase,
}: Secrets): Promise<{ pinHash?: string; passphraseHash?: string | null }> {
  return {
    ...(pin !== undefined && { pinHash: await hashPin(pin) }),
    ...(passphrase !== undefined && { passphraseHash: passphrase && (await hashPassphrase(passphrase)) }),
  };
}
