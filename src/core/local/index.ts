import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { tryLock } from "#leaf/platform/storage/data-folder.ts";
import { ensureKeyring, type Keyring } from "../platform/keys/keyring.ts";
import { newToken } from "../platform/secrets.ts";
import { migrate } from "../platform/storage/migrations.ts";
import { prepareNats } from "./nats.ts";
import { preparePostgres, type LocalPostgres } from "./postgres.ts";
import { freePort, type LocalServer } from "./server.ts";

export { freePort };

interface Saved {
  postgres: LocalPostgres;
  natsPort: number;
}

export interface LocalUrls {
  databaseUrl: string;
  ownerUrl: string;
  natsUrl: string;
}

/** PostgreSQL and NATS as children of this process, with all their files in one folder. */
export interface LocalServers extends LocalUrls {
  keyring: Keyring;
  postgres: LocalServer;
  nats: LocalServer;
  stop: () => Promise<void>;
}

const fileIn = (dir: string): string => join(dir, "local.json");

const readSaved = (dir: string): Saved | null =>
  existsSync(fileIn(dir)) ? (JSON.parse(readFileSync(fileIn(dir), "utf8")) as Saved) : null;

function urlsOf({ postgres: { port, appPassword, ownerPassword }, natsPort }: Saved): LocalUrls {
  const as = (role: string, password: string): string =>
    `postgres://${role}:${password}@127.0.0.1:${port}/felt`;
  return {
    databaseUrl: as("felt_app", appPassword),
    ownerUrl: as("felt_owner", ownerPassword),
    natsUrl: `tls://127.0.0.1:${natsPort}`,
  };
}

/** For a command beside `felt core --local`. Null where that has never run. */
export function localUrlsIn(dir: string): LocalUrls | null {
  const saved = readSaved(dir);
  return saved && urlsOf(saved);
}

async function prepare(dir: string, natsHost: string): Promise<Omit<LocalServers, "stop">> {
  const keyring = await ensureKeyring(dir);
  const saved = readSaved(dir) ?? {
    postgres: { port: await freePort(), ownerPassword: newToken(), appPassword: newToken() },
    natsPort: await freePort(),
  };
  if (!existsSync(fileIn(dir)))
    writeFileSync(fileIn(dir), JSON.stringify(saved), { mode: 0o600, flush: true });
  const nats = prepareNats(join(dir, "nats"), keyring, `${natsHost}:${saved.natsPort}`);
  return {
    ...urlsOf(saved),
    keyring,
    nats,
    postgres: await preparePostgres(join(dir, "postgres"), saved.postgres),
  };
}

/** `natsHost` is where Leaves reach NATS. PostgreSQL listens on loopback alone. */
export async function startLocalServers(dir: string, natsHost = "127.0.0.1"): Promise<LocalServers> {
  mkdirSync(dir, { recursive: true });
  const lock = tryLock(join(dir, "local.lock"));
  if (!lock)
    throw new PlainError(`Core is already running from ${dir}; stop it, or choose another CORE_DIR.`);
  let started: LocalServer[] = [];
  async function stop(): Promise<void> {
    await Promise.all(started.map((server) => server.stop()));
    lock?.release();
  }
  try {
    const servers = await prepare(dir, natsHost);
    started = [servers.postgres, servers.nats];
    await Promise.all(started.map((server) => server.start()));
    await migrate(servers.ownerUrl);
    return { ...servers, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
