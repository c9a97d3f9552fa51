import { hash, randomBytes } from "node:crypto";
import { and, eq, gt, inArray, lte, sql, type SQL } from "drizzle-orm";
import type { Phone, PhoneGate } from "#leaf/platform/access.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { prepared } from "#leaf/platform/storage/prepared.ts";
import { playerPhones } from "./tables.ts";

const SIGNED_IN_MS = 365 * 24 * 60 * 60_000;
const PHONES_PER_PLAYER = 10;

export interface Phones {
  byToken: PhoneGate;
  byNudgeKey: (key: string) => Phone | null;
  /** The oldest first. */
  of: (playerIds: string[]) => Phone[];
  /** Returns the token, of which only a hash is kept. */
  signIn: (playerId: string) => string;
  signOut: (phones: Phone[]) => void;
}

const hashOf = (token: string): string => hash("sha256", token, "base64url");

const anyPhoneOf = prepared((db) => db.$client.prepare("SELECT 1 FROM player_phones WHERE player_id = ?"));

export function createPhones({ db, machine, topics }: Platform): Phones {
  const { tokenHash, playerId, nudgeKey, expiresAtMs } = playerPhones;
  const standing = (filter: SQL): Phone[] =>
    db
      .select({ sessionId: tokenHash, playerId, nudgeKey })
      .from(playerPhones)
      .where(and(filter, gt(expiresAtMs, machine.wallMs())))
      .orderBy(sql`rowid`)
      .all();
  // Every sale asks, and most players have none.
  const of = (playerIds: string[]): Phone[] =>
    !playerIds.some((id) => anyPhoneOf(db).get(id)) ? [] : standing(inArray(playerId, playerIds));

  function signOut(phones: Phone[]): void {
    for (const phone of phones) {
      db.delete(playerPhones).where(eq(tokenHash, phone.sessionId)).run();
      // The topic is read again only after this transaction has ended.
      topics.changed(`play/nudges/${phone.nudgeKey}`);
    }
  }

  return {
    of,
    signOut,
    byToken: (token) => standing(eq(tokenHash, hashOf(token)))[0] ?? null,
    byNudgeKey: (key) => standing(eq(nudgeKey, key))[0] ?? null,
    signIn(id) {
      const token = `player_${randomBytes(32).toString("base64url")}`;
      db.delete(playerPhones)
        .where(and(eq(playerId, id), lte(expiresAtMs, machine.wallMs())))
        .run();
      db.insert(playerPhones)
        .values({
          tokenHash: hashOf(token),
          playerId: id,
          nudgeKey: randomBytes(16).toString("base64url"),
          expiresAtMs: machine.wallMs() + SIGNED_IN_MS,
        })
        .run();
      signOut(of([id]).slice(0, -PHONES_PER_PLAYER));
      return token;
    },
  };
}
