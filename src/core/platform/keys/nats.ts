import * as jwt from "@nats-io/jwt";
import { subjectsOf } from "#contract/core/journal.ts";

/** NATS runs with an operator, which is Core: it admits only the accounts that Core has signed. */
export interface NatsKeys {
  operatorSeed: string;
  operatorJwt: string;
  /** NATS's own, through which accounts are added and changed. */
  system: NatsAccount;
  /** Holds the stream. */
  core: NatsAccount;
}

export interface NatsAccount {
  publicKey: string;
  jwt: string;
  userJwt: string;
}

const NO_LIMITS = { conn: -1, subs: -1, data: -1, payload: -1, imports: -1, exports: -1, wildcards: true };
const VENUE_LIMITS = {
  conn: 8,
  subs: 100,
  data: -1,
  payload: 300_000,
  imports: -1,
  exports: 0,
  wildcards: true,
};

const toCore = (venueId: string): string => subjectsOf(venueId).journal;
const fromCore = (venueId: string): string => `venue.${venueId}.core.*`;

/** Only over mutual TLS, so a token needs no signature of its own. */
const bearer = { bearer_token: true };

export async function makeNatsKeys(): Promise<NatsKeys> {
  const operator = jwt.createOperator();
  async function makeAccount(name: string, claims: Partial<jwt.Account>): Promise<NatsAccount> {
    const account = jwt.createAccount();
    return {
      publicKey: account.getPublicKey(),
      jwt: await jwt.encodeAccount(name, account, claims, { signer: operator }),
      userJwt: await jwt.encodeUser(name, jwt.createUser(), account, bearer),
    };
  }
  const system = await makeAccount("system", { limits: NO_LIMITS });
  const core = await makeAccount("core", {
    limits: { ...NO_LIMITS, mem_storage: -1, disk_storage: -1, streams: -1, consumer: -1 },
    // Open to any account, as only Core can sign one or say what it imports.
    exports: [
      { name: "journal", type: "service", subject: toCore("*") },
      { name: "answers", type: "stream", subject: fromCore("*") },
    ],
  });
  return {
    ...{ system, core, operatorSeed: Buffer.from(operator.getSeed()).toString() },
    operatorJwt: await jwt.encodeOperator("felt", operator, { system_account: system.publicKey }),
  };
}

export const newAccountKey = (): string => jwt.createAccount().getPublicKey();

/** The user stands for as long as the account lists its signer, whose private half is dropped. */
export async function makeVenueUser(
  venueId: string,
  account: string,
): Promise<{ signer: string; jwt: string }> {
  const signer = jwt.createAccount();
  const own = { allow: [subjectsOf(venueId).all] };
  const claims = { ...bearer, pub: own, sub: own };
  return {
    signer: signer.getPublicKey(),
    jwt: await jwt.encodeUser(venueId, jwt.createUser(), account, claims, { signer }),
  };
}

/**
 * An account for each venue, because NATS checks no permission on the reply subject that a publisher names. In a shared
 * account, a venue could have the stream's answer sent to another's subject.
 */
export function signVenueAccount(
  keys: NatsKeys,
  venueId: string,
  account: string,
  signers: string[],
): Promise<string> {
  const claims: Partial<jwt.Account> = {
    limits: VENUE_LIMITS,
    signing_keys: signers,
    imports: [
      { name: "journal", type: "service", subject: toCore(venueId), account: keys.core.publicKey },
      { name: "answers", type: "stream", subject: fromCore(venueId), account: keys.core.publicKey },
    ],
  };
  return jwt.encodeAccount(venueId, account, claims, { signer: keys.operatorSeed });
}
