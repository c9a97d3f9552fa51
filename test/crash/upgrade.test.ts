import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { verifyFile } from "#leaf/features/backups/index.ts";
import { DATA_FORMAT } from "#leaf/platform/storage/migrations.ts";
import { logIn, openTournament } from "#test/support/api.ts";
import { scratchFolder } from "#test/support/venue.ts";
import { REQUIRE_BANNER } from "../../scripts/build/server.js";
import { root } from "../../scripts/lib/run.js";
import { expectOneSentence, run, serve } from "./felt.ts";

/** Today's Felt with one more migration. It is built inside the checkout, where its native modules are. */
async function buildNextFelt() {
  mkdirSync(join(root, ".cache"), { recursive: true });
  const folder = mkdtempSync(join(root, ".cache", "next-felt-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(join(root, "dist", "public"), join(folder, "public"));
  const withMigration = ({ path }) => ({
    loader: "ts",
    contents: readFileSync(path, "utf8").replace(
      /MIGRATIONS = \[[^\]]*\]/,
      '$&.concat("ALTER TABLE sessions ADD later TEXT")',
    ),
  });
  const script = join(folder, "cli", "felt.js");
  await build({
    ...{ absWorkingDir: root, entryPoints: ["src/cli/commands.ts"], outfile: script },
    ...{
      bundle: true,
      platform: "node",
      format: "esm",
      loader: { ".sql": "text" },
      banner: { js: REQUIRE_BANNER },
    },
    external: ["better-sqlite3", "@node-rs/argon2"],
    define: { FELT_VERSION: '"9.0.0"', FELT_BUILD: '"next"' },
    plugins: [
      {
        name: "next",
        setup: (bundler) => bundler.onLoad({ filter: /storage.migrations\.ts$/ }, withMigration),
      },
    ],
  });
  return { script };
}

function formatIn(dataDir) {
  const db = new Sqlite(join(dataDir, "felt.db"));
  const format = db.pragma("user_version", { simple: true });
  db.close();
  return format;
}

test("a later Felt backs up without migrating, restores an older backup, and leaves a way back from an upgrade", async () => {
  const [next, env, file] = [
    await buildNextFelt(),
    { DATA_DIR: scratchFolder() },
    join(scratchFolder(), "old.db"),
  ];
  const old = await serve(env);
  const { id } = await openTournament(await logIn(old.url), { players: 3, start: true });
  await old.kill("SIGTERM");
  expect((await run(["backup", file], env, next)).code).toBe(0);
  expect(formatIn(env.DATA_DIR)).toBe(DATA_FORMAT);

  await (await serve(env, [], next)).kill("SIGTERM");
  expectOneSentence(await run([], env), /newer version of Felt/);
  const [before] = readdirSync(join(env.DATA_DIR, "backups")).map((name) =>
    join(env.DATA_DIR, "backups", name),
  );
  expect(verifyFile(before)).toMatchObject({
    doubts: [],
    manifest: { reason: "upgrade", format: DATA_FORMAT },
  });
  expect((await run(["restore", before], env)).code).toBe(0);

  const again = await serve(env);
  const api = await logIn(again.url);
  await again.kill("SIGTERM");
  expect(await run(["restore", file], env, next)).toMatchObject({ code: 0, stderr: "" });
  expect(formatIn(env.DATA_DIR)).toBe(DATA_FORMAT + 1);
  // This log-in is later than the backup, so it was carried over from data of the older format.
  await serve({ ...env, ADDR: new URL(again.url).host }, [], next);
  expect(await api.call("GET /tournaments/{id}", { id })).toMatchObject({ entries: 3 });
});
