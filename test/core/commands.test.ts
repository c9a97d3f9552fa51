import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { refusal } from "../support/api.ts";
import { spawnFelt } from "../support/process.ts";
import { scratchFolder, startVenue } from "../support/venue.ts";
import { startServers, synced } from "./support/core.ts";
import { coreFolder, join as joinCore, serveCore, signIn } from "./support/process.ts";

const felt = (args, env) => spawnFelt(["core", ...args], env).exited;

test("one command starts PostgreSQL, NATS and Core, stops them, and finds everything again", async () => {
  const { dir, remove } = coreFolder();
  let core = await serveCore({ CORE_DIR: dir });
  onTestFinished(() => core.kill().finally(remove));
  const leaf = await startVenue();
  await joinCore(core.admin, leaf.api, "The Anchor");
  expect((await fetch(`${core.url}/admin`)).headers.get("content-type")).toContain("text/html");
  for (const secret of ["keys.json", "local.json", "nats/key.pem"])
    expect(statSync(join(dir, secret)).mode & 0o077, secret).toBe(0);

  const second = await felt(["--local"], {
    CORE_DIR: dir,
    CORE_ADDR: "127.0.0.1:0",
    CORE_LINK_ADDR: "127.0.0.1:0",
  });
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Core is already running from .*\n$/),
  });

  const code = (await felt(["sign-in", "Kim"], { CORE_DIR: dir })).stdout.trim().split("#")[1];
  expect(await (await signIn(core.url, code)).call("GET /admin/me")).toMatchObject({ name: "Kim" });
  expect(await refusal(signIn(core.url, code))).toMatchObject({ status: 401, code: "invalid_code" });

  const [, link] = /Venues +https:\/\/(\S+)/.exec(core.output.stdout);
  expect(await core.kill()).toMatchObject({ code: 0, stderr: "" });
  await leaf.api.call("POST /players", { body: { name: "Ann" } });
  core = await serveCore({ CORE_DIR: dir, CORE_LINK_ADDR: link });
  expect(await synced(leaf.api)).toMatchObject({ name: "The Anchor" });
});

test("init keeps the keys that it finds, and the production configuration syncs each message", async () => {
  const CORE_DIR = join(scratchFolder(), "core");
  expect(await felt(["init"], { CORE_DIR })).toMatchObject({ code: 0 });
  const keys = readFileSync(join(CORE_DIR, "keys.json"), "utf8");
  expect(await felt(["init"], { CORE_DIR })).toMatchObject({ code: 0 });
  expect(readFileSync(join(CORE_DIR, "keys.json"), "utf8")).toBe(keys);
  expect(readFileSync(join(CORE_DIR, "nats/trust.conf"), "utf8")).not.toContain(
    JSON.parse(keys).nats.operatorSeed,
  );
  expect(readFileSync("deploy/core/nats.conf", "utf8")).toMatch(/^ {2}sync_interval: always$/m);
});

test("each thing that can be wrong at the start gets one plain sentence", async () => {
  const { dir, databaseUrl, ownerUrl, natsUrl, postgres } = await startServers();
  const other = join(scratchFolder(), "other");
  const good = {
    CORE_DIR: dir,
    CORE_ADDR: "127.0.0.1:0",
    CORE_LINK_ADDR: "127.0.0.1:0",
    CORE_DATABASE_URL: databaseUrl,
    CORE_NATS_URL: natsUrl,
  };
  async function fails(args, env, sentence) {
    const { code, stderr } = await felt(args, { ...good, ...env });
    expect({ code, lines: stderr.trimEnd().split("\n") }).toEqual({
      code: 1,
      lines: [expect.stringMatching(sentence)],
    });
  }
  await fails(["dance"], {}, /no command "dance"/);
  await fails([], { CORE_DIR: other, CORE_DATABASE_URL: "" }, /^Set CORE_DATABASE_URL/);
  await fails([], { CORE_DIR: other }, /holds no keys/);
  await fails([], { CORE_URL: "core.example.com/felt" }, /^CORE_URL must look like/);
  await fails(
    [],
    { CORE_DATABASE_URL: databaseUrl.replace(/:[^:]+@/, ":wrong@") },
    /^PostgreSQL refused: password/,
  );
  await fails([], { CORE_LINK_ADDR: new URL(natsUrl).host }, /already in use.*CORE_LINK_ADDR=/);
  await (await serveCore(good, [])).kill();
  await felt(["init"], { CORE_DIR: other });
  await fails([], { CORE_DIR: other }, /made with other keys/);

  expect((await felt(["migrate"], { CORE_OWNER_URL: ownerUrl })).stdout).toMatch(/was already in format \d/);
  const owner = new pg.Client(ownerUrl);
  await owner.connect();
  await owner.query("UPDATE data_format SET number = 0");
  await fails([], {}, /run felt core migrate/);
  await owner.query("UPDATE data_format SET number = 1000");
  await owner.end();
  for (const args of [[], ["migrate"]]) await fails(args, {}, /newer version of Felt/);
  await postgres.stop();
  await fails([], {}, /^PostgreSQL does not answer/);
});
