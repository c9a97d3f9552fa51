import { and, between, desc, eq, inArray, notBetween, sql, type SQL } from "drizzle-orm";
import { spellingsOf } from "#domain/players/spellings.ts";
import { fold } from "#domain/words.ts";
import { Problem, tooManyAttempts } from "#leaf/platform/http/problem.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Database } from "#leaf/platform/storage/database.ts";
import { createSigner, type Sign } from "./secret.ts";
import { failuresByName, failuresLately } from "./tables.ts";

const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;

const FREE_FAILURES = 5;
const LOCK_OUT_FAILURES = 10;
const FIRST_WAIT_MS = 30_000;
/** Short of a lock-out, or a regular's slips would add up to one over the years. */
const FORGET_AFTER_MS = 30 * DAY_MS;
/** Only wrong guesses count, so a whole room behind one address can claim at once. */
const HOURLY_FAILURES_PER_ADDRESS = 300;
const HOURLY_FAILURES_PER_VENUE = 1000;
const NAMES_KEPT = 100_000;

type Failures = typeof failuresByName.$inferSelect;

export interface Guess {
  name: string;
  address: string;
  /** Counted apart, so that the internet cannot shut anyone out of the room. */
  isOutside: boolean;
}

export interface Guesses {
  /** Throws unless the guess may be looked at. */
  admit: (guess: Guess) => void;
  failed: (guess: Guess) => void;
  succeeded: (guess: Guess) => void;
  isLockedOut: (name: string) => boolean;
  lift: (name: string) => void;
}

/** The same for every way to type one name: "Søren Å", "a soren" and "Soeren Aa". */
function commonSpelling(name: string): string {
  const [words = []] = spellingsOf(name);
  const plain = words.map((word) => word.replace(/([aou])e+/g, "$1").replace(/a+/g, "a"));
  return plain.sort().join(" ") || fold(name);
}

const nameKeyOf = (sign: Sign, name: string, isOutside: boolean): string =>
  sign("name", commonSpelling(name) + (isOutside ? "\noutside" : ""));

const bothKeysOf = (sign: Sign, name: string): string[] =>
  [false, true].map((side) => nameKeyOf(sign, name, side));

/** The keys of the names are hashes, but whoever holds the database could try a name against them. */
export function forgetGuesses(db: Database, names: string[]): void {
  const sign = createSigner(db);
  const keys = names.flatMap((name) => bothKeysOf(sign, name));
  db.delete(failuresByName).where(inArray(failuresByName.nameKey, keys)).run();
}

/** Counts by the name typed, whether or not anyone has it, so that no refusal tells who plays here. */
export function createGuesses({ db, machine }: Platform, sign: Sign): Guesses {
  const keyOf = ({ name, isOutside }: Guess): string => nameKeyOf(sign, name, isOutside);
  // A wall clock that was set back must not stretch a wait.
  const since = (atMs: number): number => Math.abs(machine.wallMs() - atMs);

  function failuresOf(nameKey: string): Failures {
    const row = db.select().from(failuresByName).where(eq(failuresByName.nameKey, nameKey)).get();
    const stands = row && (row.failures >= LOCK_OUT_FAILURES || since(row.failedAtMs) < FORGET_AFTER_MS);
    return stands ? row : { nameKey, failures: 0, failedAtMs: 0, forgivenAtMs: null };
  }

  function save(row: Failures): void {
    db.delete(failuresByName).where(eq(failuresByName.nameKey, row.nameKey)).run();
    const { lastInsertRowid } = db.insert(failuresByName).values(row).run();
    db.delete(failuresByName)
      .where(sql`rowid <= ${Number(lastInsertRowid) - NAMES_KEPT}`)
      .run();
  }

  /** Until fewer than `limit` failures lie in the last hour. */
  function hourlyWaitMs(limit: number, ...only: SQL[]): number {
    const nowMs = machine.wallMs();
    const oldest = db
      .select()
      .from(failuresLately)
      .where(and(between(failuresLately.atMs, nowMs - HOUR_MS, nowMs), ...only))
      .orderBy(desc(failuresLately.atMs))
      .limit(1)
      .offset(limit - 1)
      .get();
    return oldest ? HOUR_MS - since(oldest.atMs) : 0;
  }

  return {
    lift: (name) => forgetGuesses(db, [name]),
    isLockedOut: (name) =>
      bothKeysOf(sign, name).some((key) => failuresOf(key).failures >= LOCK_OUT_FAILURES),
    admit(guess) {
      const { address, isOutside } = guess;
      const { failures, failedAtMs } = failuresOf(keyOf(guess));
      if (failures >= LOCK_OUT_FAILURES)
        throw new Problem(423, "locked_out", "Too many wrong PINs. Ask the desk for a new one.");
      const isSameSide = eq(failuresLately.isOutside, isOutside);
      const waitMs = Math.max(
        failures < FREE_FAILURES ? 0 : FIRST_WAIT_MS * 2 ** (failures - FREE_FAILURES) - since(failedAtMs),
        hourlyWaitMs(
          HOURLY_FAILURES_PER_ADDRESS,
          isSameSide,
          eq(failuresLately.addressKey, sign("address", address)),
        ),
        hourlyWaitMs(HOURLY_FAILURES_PER_VENUE, isSameSide),
      );
      if (waitMs > 0) throw tooManyAttempts(waitMs);
    },
    failed(guess) {
      const [row, atMs] = [failuresOf(keyOf(guess)), machine.wallMs()];
      save({ ...row, failures: row.failures + 1, failedAtMs: atMs });
      db.delete(failuresLately)
        .where(notBetween(failuresLately.atMs, atMs - HOUR_MS, atMs))
        .run();
      db.insert(failuresLately)
        .values({ addressKey: sign("address", guess.address), isOutside: guess.isOutside, atMs })
        .run();
    },
    succeeded(guess) {
      const row = failuresOf(keyOf(guess));
      // Once a day, or a namesake could use their own PIN to guess at the other's without end.
      if (row.failures > 0 && (row.forgivenAtMs === null || since(row.forgivenAtMs) >= DAY_MS))
        save({ ...row, failures: 0, forgivenAtMs: machine.wallMs() });
    },
  };
}
