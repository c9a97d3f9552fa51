import { createChores, type Chores } from "./chores.ts";
import type { Keyring } from "./keys/keyring.ts";
import { createNatsLine, type NatsLine } from "./nats.ts";
import { createSecrets, type Secrets } from "./secrets.ts";
import { openDatabase, type Database } from "./storage/database.ts";
import { checkDatabase } from "./storage/migrations.ts";

/** Where others find this Core. Read them when needed: with port 0, they are known only once it listens. */
export interface Urls {
  pages: string;
  link: string;
  broker: string;
}

export interface PlatformSettings {
  databaseUrl: string;
  natsUrl: string;
  keyring: Keyring;
  urls: Urls;
  version: string;
  onError: (error: unknown) => void;
}

/** What every feature of Core stands on. */
export interface Platform extends Omit<PlatformSettings, "databaseUrl" | "natsUrl"> {
  db: Database;
  secrets: Secrets;
  nats: Record<"core" | "system", NatsLine>;
  chores: Chores;
  close: () => Promise<void>;
}

export async function openPlatform({
  databaseUrl,
  natsUrl,
  ...settings
}: PlatformSettings): Promise<Platform> {
  const { keyring, urls, version, onError } = settings;
  const db = openDatabase(databaseUrl);
  const secrets = createSecrets(keyring);
  await checkDatabase(db, secrets).catch(async (error: unknown) => {
    await db.close();
    throw error;
  });
  const nats = {
    core: createNatsLine(natsUrl, keyring, "core"),
    system: createNatsLine(natsUrl, keyring, "system"),
  };
  const chores = createChores(onError);
  return {
    ...{ keyring, urls, version, onError, db, nats, chores },
    secrets,
    async close() {
      await Promise.all([chores.stop(), nats.core.close(), nats.system.close()]);
      await db.close();
    },
  };
}
