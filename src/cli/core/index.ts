import { join } from "node:path";
import { parseArgs } from "node:util";
import { makeSignInCode } from "#core/features/admins/index.ts";
import { ensureKeyring, keyringFile, readKeyring, writeNatsTrust } from "#core/platform/keys/keyring.ts";
import { createSecrets } from "#core/platform/secrets.ts";
import { openDatabase } from "#core/platform/storage/database.ts";
import { checkDatabase, migrate, MIGRATIONS } from "#core/platform/storage/migrations.ts";
import { nameSchema, validate } from "#domain/validation.ts";
import { PlainError } from "#leaf/platform/plain-error.ts";
import { run } from "../run.ts";
import { meshCommand } from "./mesh.ts";
import { providerOf } from "./provider.ts";
import { serveCore, signInUrl } from "./serve.ts";
import { addressesOf, coreDirOf, originOf, serverUrlOf } from "./settings.ts";

const help = `Core joins venues: it keeps their journals, players' profiles and regional series. No venue depends on it.

Usage: felt core [COMMAND]

  --local                       Run Core, with a PostgreSQL and a NATS of its own in CORE_DIR
  serve                         Run one worker, on the servers named below (the default)
  host                          Serve a share of the hosted venues; --local starts one
  init                          Make Core's keys, and the files that NATS needs, in CORE_DIR
  migrate                       Make or upgrade the tables
  mesh plan                     Show what Core would change in Netbird, and what is left to do by hand
  mesh apply                    Make those changes
  mesh code                     Print a code with which a machine of Core's joins the mesh
  sign-in [NAME]                Print a link that signs an admin in, once, where there is no provider

Settings, as environment variables:
  CORE_DIR                      The keys, and with --local all data (./core-data)
  CORE_ADDR                     Where pages are served, as plain HTTP (127.0.0.1:8100)
  CORE_LINK_ADDR                Where venues call, over mutual TLS (127.0.0.1:8101)
  CORE_URL                      The pages' address for people, as https://core.example.com
  CORE_LINK_URL                 The link's address for venues, as https://core.example.com:8101
  CORE_BROKER_URL               NATS's address for venues, as tls://core.example.com:4222
  CORE_DATABASE_URL             PostgreSQL, as felt_app
  CORE_OWNER_URL                PostgreSQL, as felt_owner; only migrate needs it
  CORE_NATS_URL                 NATS, as tls://127.0.0.1:4222
  CORE_OIDC_ISSUER              The OpenID provider at which admins sign on, with a second factor (none)
  CORE_OIDC_CLIENT_ID           Who Core is there
  CORE_OIDC_CLIENT_SECRET       Its secret there, unless it is a public client
  CORE_OIDC_GROUP               The group whose members are admins (felt-admins)
  CORE_OIDC_GROUPS_CLAIM        The claim that lists groups (groups)
  CORE_OIDC_ACR                 Values of acr that stand for a second factor, where amr does not tell
  CORE_HOST_ADDR                Where a host serves its venues, as plain HTTP (127.0.0.1:8102)
  CORE_HOST_DIR                 The hosted venues' data, which the hosts of one machine share (CORE_DIR/hosted)
  CORE_HOSTED_URL               Their addresses for people, as https://*.venues.example.com (http://*.localhost:8102)
  CORE_HOST_PEER_URL            Where workers and other hosts call this host (CORE_HOST_ADDR)
  CORE_HOST_LEASE_SECONDS       How long a silent host keeps its venues (10)
  CORE_HOST_IDLE_SECONDS        How long an unused venue stays open (600)
  CORE_NETBIRD_URL              Netbird's management, as https://netbird.example.com (no mesh)
  CORE_NETBIRD_TOKEN            The access token of a service user that is an admin there
  CORE_MESH_DOMAIN              The domain of Netbird's proxy, as play.example.com (no public addresses)
  CORE_MESH_ADMIN_GROUP         The group whose members may SSH to boxes (felt-admins)
  CORE_MESH_SSH_USERS           The accounts on a box that they may use (any)
  CORE_MESH_DNS                 DNS servers for checking venues' own domains (the system's)
  FELT_TRUST_PROXY              Proxies whose X-Forwarded headers count (none)`;

async function init(args: string[]): Promise<void> {
  parseArgs({ args });
  const dir = coreDirOf(process.env);
  writeNatsTrust(await ensureKeyring(dir), join(dir, "nats"));
  console.log(
    `Core's keys are in ${keyringFile(dir)}. Keep a copy: nothing that Core stores can be read without them.`,
  );
  console.log(`NATS's files are in ${join(dir, "nats")}.`);
}

async function migrateCommand(args: string[]): Promise<void> {
  parseArgs({ args });
  const steps = await migrate(serverUrlOf(process.env, "ownerUrl"));
  console.log(`Core's database ${steps === 0 ? "was already" : "is now"} in format ${MIGRATIONS.length}.`);
}

async function signIn(args: string[]): Promise<void> {
  const { env } = process;
  if (providerOf(env))
    throw new PlainError(
      "Admins of this Core sign on at its provider; links work only without the CORE_OIDC_ settings.",
    );
  const name = validate(
    nameSchema,
    parseArgs({ args, allowPositionals: true }).positionals.join(" ") || "Admin",
  );
  const { host = "127.0.0.1", port } = addressesOf(env).pages;
  const pages = originOf(env, "CORE_URL", ["https", "http"]) ?? `http://${host}:${port}`;
  const db = openDatabase(serverUrlOf(env, "databaseUrl"));
  try {
    await checkDatabase(db, createSecrets(readKeyring(coreDirOf(env))));
    console.log(signInUrl(pages, await makeSignInCode(db, name)));
  } finally {
    await db.close();
  }
}

const commands = new Map<string, (args: string[]) => Promise<void>>([
  ["serve", serveCore],
  // With no arguments, it never gets here.
  ["host", (args) => Promise.resolve(void parseArgs({ args }))],
  ["init", init],
  ["migrate", migrateCommand],
  ["mesh", meshCommand],
  ["sign-in", signIn],
]);

run(async () => {
  const args = process.argv.slice(3);
  const [name = "", ...rest] = (args[0] ?? "-").startsWith("-") ? ["serve", ...args] : args;
  if (name === "help" || args.includes("--help") || args.includes("-h")) console.log(help);
  else {
    const command = commands.get(name);
    if (!command) throw new PlainError(`Core has no command "${name}"; felt core --help lists them.`);
    await command(rest);
  }
});
