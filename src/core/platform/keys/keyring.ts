import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BROKER_NAME, LINK_NAME } from "#contract/core/enrolment.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { makeAuthority, makeIdentity, type Identity } from "./authority.ts";
import { makeNatsKeys, type NatsKeys } from "./nats.ts";

/** Every secret of one Core. Each of its workers has a copy, and the database has none. */
export interface Keyring {
  format: 1;
  masterKey: string;
  authority: Identity;
  link: Identity;
  /** Shown to NATS. */
  worker: Identity;
  broker: Identity;
  nats: NatsKeys;
}

export const keyringFile = (dir: string): string => join(dir, "keys.json");

export function readKeyring(dir: string): Keyring {
  const file = keyringFile(dir);
  if (!existsSync(file))
    throw new PlainError(`${dir} holds no keys; run felt core init, or felt core --local to try Core out.`);
  try {
    return JSON.parse(readFileSync(file, "utf8")) as Keyring;
  } catch {
    throw new PlainError(`${file} cannot be read; check its owner, or put back a copy of it.`);
  }
}

/** Never replaces one: without it, nothing that Core has stored can be read. */
export async function ensureKeyring(dir: string): Promise<Keyring> {
  if (existsSync(keyringFile(dir))) return readKeyring(dir);
  const authority = await makeAuthority();
  const keyring: Keyring = {
    ...{ format: 1, masterKey: randomBytes(32).toString("base64"), authority },
    link: await makeIdentity(authority, { name: LINK_NAME, use: "serverAuth" }),
    worker: await makeIdentity(authority, { name: "worker", use: "clientAuth" }),
    broker: await makeIdentity(authority, { name: BROKER_NAME, use: "serverAuth" }),
    nats: await makeNatsKeys(),
  };
  mkdirSync(dir, { recursive: true });
  writeFileSync(keyringFile(dir), JSON.stringify(keyring, null, 2), { mode: 0o600, flag: "wx", flush: true });
  return keyring;
}

/** All that NATS needs to know of this Core, for its own configuration to include. */
export function writeNatsTrust({ authority, broker, nats }: Keyring, natsDir: string): void {
  const trust = `# Written by felt core init.
operator: "${nats.operatorJwt}"
system_account: "${nats.system.publicKey}"
resolver_preload {
${[nats.system, nats.core].map(({ publicKey, jwt }) => `  ${publicKey}: "${jwt}"`).join("\n")}
}
`;
  mkdirSync(natsDir, { recursive: true, mode: 0o700 });
  const files = {
    "trust.conf": trust,
    "authority.pem": authority.cert,
    "cert.pem": broker.cert,
    "key.pem": broker.key,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(natsDir, name), text, { mode: 0o600 });
}
