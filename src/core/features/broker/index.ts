import type { Platform } from "../../platform/index.ts";
import { makeVenueUser, newAccountKey, signVenueAccount } from "../../platform/keys/nats.ts";
import type { Tx } from "../../platform/storage/database.ts";

const PUSH_EVERY_MS = 1000;
const PUSH_TIMEOUT_MS = 3000;

/** Keeps each venue's account in NATS in step with its keys. */
export interface Broker {
  newUser: (tx: Tx, venueId: string) => ReturnType<typeof makeVenueUser>;
  /** From now on only these signers' users may connect, and the others are cut off. */
  admit: (tx: Tx, venueId: string, signers: string[]) => Promise<void>;
  /** Tells NATS of the account now, in case it has not heard or has forgotten. False if NATS is away. */
  push: (venueId: string) => Promise<boolean>;
}

export function createBroker({ db, keyring, nats, chores, onError }: Platform): Broker {
  async function accountOf(tx: Tx, venueId: string): Promise<string> {
    const sql = "SELECT public_key FROM broker_accounts WHERE venue_id = $1";
    const known = await tx.row<{ publicKey: string }>(sql, [venueId]);
    if (known) return known.publicKey;
    const publicKey = newAccountKey();
    await tx.run("INSERT INTO broker_accounts (venue_id, public_key) VALUES ($1, $2)", [venueId, publicKey]);
    return publicKey;
  }

  async function push(venueId: string): Promise<boolean> {
    const connection = nats.system.current();
    if (!connection) return false;
    return db.asVenue(venueId, async (tx) => {
      // Under the lock, so that no worker's older claims overtake these.
      const account = await tx.row<{ jwt: string }>(
        "SELECT jwt FROM broker_accounts WHERE jwt IS NOT NULL FOR UPDATE",
      );
      if (!account) return true;
      const answer = await connection
        .request("$SYS.REQ.CLAIMS.UPDATE", account.jwt, { timeout: PUSH_TIMEOUT_MS })
        .catch(() => null);
      if (!answer) return false;
      const { error } = answer.json<{ error?: { description: string } }>();
      if (error) throw new Error(`NATS refused a venue's account: ${error.description}`);
      await tx.run("UPDATE broker_accounts SET is_pushed = true WHERE NOT is_pushed");
      return true;
    });
  }

  // A revocation made while NATS was away takes hold as soon as it is back.
  chores.every(PUSH_EVERY_MS, async () => {
    await nats.system.keepUp();
    const sql = "SELECT venue_id FROM broker_accounts WHERE NOT is_pushed LIMIT 1000";
    for (const { venueId } of await db.asPlatform((tx) => tx.rows<{ venueId: string }>(sql)))
      await push(venueId).catch(onError);
  });

  return {
    push,
    newUser: async (tx, venueId) => makeVenueUser(venueId, await accountOf(tx, venueId)),
    async admit(tx, venueId, signers) {
      const jwt = await signVenueAccount(keyring.nats, venueId, await accountOf(tx, venueId), signers);
      await tx.run("UPDATE broker_accounts SET jwt = $2, is_pushed = false WHERE venue_id = $1", [
        venueId,
        jwt,
      ]);
      tx.afterCommit(() => void push(venueId).catch(onError));
    },
  };
}
