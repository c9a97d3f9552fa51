import { counted } from "#domain/words.ts";
import { hashPin, isRightPin } from "#leaf/features/operators/index.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Platform } from "../../platform/index.ts";
import { newToken } from "../../platform/secrets.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { PeopleStore } from "./store.ts";

/** After the free guesses, each doubles the wait before the next. */
const [FREE_GUESSES, FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS] = [5, 30, 900];

/** Whose password it is, for as long as it has not been changed. */
export interface Proof {
  id: string;
  passwordHash: Buffer;
}

export interface Passwords {
  hash: (password: string) => Promise<Buffer>;
  /** Null if it is wrong, or nobody has the handle. Both take as long, and count alike. */
  check: (handle: string, password: string) => Promise<Proof | null>;
  /** Locks the profile, and says whether the password is still that one. */
  holds: (tx: Tx, proof: Proof) => Promise<boolean>;
  forgive: (tx: Tx, handle: string) => Promise<unknown>;
}

function tooManyGuesses(seconds: number): Problem {
  const wait = seconds < 120 ? counted(seconds, "second") : counted(Math.ceil(seconds / 60), "minute");
  const sentence = `Too many wrong passwords. Try again in ${wait}, or use your recovery code.`;
  return new Problem(429, "too_many_attempts", sentence, { retryAfterSeconds: seconds });
}

export function createPasswords({ db, secrets, chores }: Platform, store: PeopleStore): Passwords {
  let decoy: Promise<string> | undefined;
  chores.every(60 * 60_000, () =>
    db.asPlatform((tx) => tx.run("DELETE FROM password_guesses WHERE last_at < now() - interval '1 day'")),
  );

  /** It is counted before it is checked, so that a burst over many workers outruns nothing. */
  async function countGuess(tx: Tx, blind: string): Promise<void> {
    const { count, seconds } = (await tx.row(
      `INSERT INTO password_guesses AS g VALUES ($1, 0, now()) ON CONFLICT (handle_blind) DO UPDATE SET count = g.count
       RETURNING count, extract(epoch FROM clock_timestamp() - last_at)::float8 AS seconds`,
      [blind],
    )) as { count: number; seconds: number };
    const wait = Math.min(FIRST_WAIT_SECONDS * 2 ** (count - FREE_GUESSES), LONGEST_WAIT_SECONDS);
    if (count >= FREE_GUESSES && seconds < wait) throw tooManyGuesses(Math.ceil(wait - seconds));
    await tx.run("UPDATE password_guesses SET count = count + 1, last_at = now() WHERE handle_blind = $1", [
      blind,
    ]);
  }

  const forgive: Passwords["forgive"] = (tx, handle) =>
    tx.run("DELETE FROM password_guesses WHERE handle_blind = $1", [store.blind(handle)]);

  return {
    forgive,
    hash: async (password) => secrets.seal(await hashPin(password)),
    async check(handle, password) {
      const blind = store.blind(handle);
      const proof = await db.asPlatform(async (tx) => {
        await countGuess(tx, blind);
        return tx.row<Proof>("SELECT id, password_hash FROM people WHERE handle_blind = $1", [blind]);
      });
      const hash = proof
        ? (secrets.unseal(proof.passwordHash) as string)
        : await (decoy ??= hashPin(newToken()));
      if (!(await isRightPin(hash, password)) || !proof) return null;
      await db.asPlatform((tx) => forgive(tx, handle));
      return proof;
    },
    holds: async (tx, { id, passwordHash }) =>
      (await tx.run("SELECT FROM people WHERE id = $1 AND password_hash = $2 FOR UPDATE", [
        id,
        passwordHash,
      ])) > 0,
  };
}
