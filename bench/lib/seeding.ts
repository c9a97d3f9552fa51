// Fills a data folder through Felt's own routes, in this process, with no HTTP between and nothing flushed.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { validate } from "../../src/domain/validation.ts";
import { actorFor } from "../../src/leaf/platform/access.ts";
import { declaredRoutes } from "../../src/leaf/platform/http/router.ts";
import { thisMachine } from "../../src/leaf/platform/machine.ts";
import { createVenue } from "../../src/leaf/venue.ts";
import { ADMIN_PIN } from "../../test/support/api.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MIGRATIONS = join(ROOT, "src/leaf/platform/storage/migrations");
const DAY_MS = 24 * 60 * 60_000;

/** A venue keeps its connection to itself, so it is caught as it is set up. */
async function withConnection(open) {
  const { pragma } = Sqlite.prototype;
  const seen = [];
  Sqlite.prototype.pragma = function (text, ...rest) {
    if (text === "synchronous = FULL") seen.push(this);
    return pragma.call(this, text, ...rest);
  };
  try {
    return { venue: await open(), sqlite: seen.at(-1) };
  } finally {
    Sqlite.prototype.pragma = pragma;
  }
}

/** `fill` gets a client like the tests', and `daysAgo`, which sets the venue's calendar back. */
export async function seed(dataDir: string, fill) {
  mkdirSync(dataDir, { recursive: true });
  let [backMs, actor, loggedInMs] = [0, null, -Infinity];
  const machine = { ...thisMachine(), wallMs: () => Date.now() - backMs };
  const { venue, sqlite } = await withConnection(() =>
    createVenue({
      ...{ dataDir, machine, workerFile: new URL("../../dist/cli/worker.js", import.meta.url) },
      backups: { waitMs: DAY_MS },
      ...{ release: { version: "0.0.0", build: "bench" }, network: { httpsAddress: { port: 0 } } },
    }),
  );

  async function call(key, { body = {}, query = {}, ...params } = {}) {
    if (machine.wallMs() - loggedInMs > 25 * DAY_MS) {
      const payload = { operator: "Admin", pin: ADMIN_PIN };
      const reply = await venue.app.inject({ method: "POST", url: "/api/v1/auth/login", payload });
      [actor, loggedInMs] = [await actorFor(reply.json().token, venue.tenant.gate), machine.wallMs()];
    }
    // What follows a command holds on to its state until it has had its turn.
    await setImmediate();
    const route = declaredRoutes.get(key);
    const { spec } = route;
    return venue.tenant.handle(route, {
      ...{ params, actor, headers: {} },
      query: spec.query && validate(spec.query, query),
      body: spec.body && validate(spec.body, body),
    });
  }

  async function all(key, request = {}) {
    const items = [];
    let cursor;
    do {
      const page = await call(key, { ...request, query: { ...request.query, cursor } });
      items.push(...page.items);
      cursor = page.nextCursor;
    } while (cursor);
    return items;
  }

  try {
    await venue.ensureFirstAdmin(ADMIN_PIN);
    // One transaction around them all: each command becomes a savepoint, and the disk is written once.
    sqlite.pragma("temp_store = MEMORY");
    sqlite.exec("BEGIN");
    const made = await fill({ call, all }, (days: number) => (backMs = days * DAY_MS));
    sqlite.exec("COMMIT");
    return made;
  } finally {
    await venue.close();
  }
}

/** Copies a data folder from `.cache`, where it stays until the tables or `recipe` change, or `.cache` is deleted. */
export async function copyOnce(name: string, dataDir: string, make, recipe = make): Promise<void> {
  // The bundler numbers names that clash, and differently in each benchmark.
  const hash = createHash("sha256").update(String(recipe).replace(/([a-z])\d+\b/gi, "$1"));
  for (const file of readdirSync(MIGRATIONS, { recursive: true }).filter((each) => each.endsWith(".sql")))
    hash.update(readFileSync(join(MIGRATIONS, file)));
  const kept = join(ROOT, ".cache/venues", `${name}-${hash.digest("hex").slice(0, 12)}`);
  if (!existsSync(kept)) {
    console.log(`Making ${kept}, once`);
    rmSync(`${kept}.new`, { recursive: true, force: true });
    await make(`${kept}.new`);
    renameSync(`${kept}.new`, kept);
  }
  cpSync(kept, dataDir, { recursive: true });
}

export function seedOnce(name: string, dataDir: string, fill): Promise<void> {
  return copyOnce(name, dataDir, (fresh: string) => seed(fresh, fill), fill);
}
