import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { playNight } from "./night.ts";
import { root, run, scratchFolder, serve, userEnv, version } from "./tools.ts";

const scratch = scratchFolder();
const tarball = join(scratch, `felt-${version}.tgz`);
const repository = join(scratch, "repository");

// Every install runs SQLite's own build, and ccache spares all but the first the two minutes.
const env = {
  ...userEnv,
  CC: "ccache gcc",
  CXX: "ccache g++",
  CCACHE_DIR: join(root, ".cache/package/ccache"),
  CCACHE_NOHASHDIR: "1",
  npm_config_build_from_source: "true",
};
const npm = (cwd, ...args) =>
  run(["npm", ...args, "--no-audit", "--no-fund", "--prefer-offline"], { cwd, env });

beforeAll(async () => {
  await npm(root, "pack", "--pack-destination", scratch);
  // The files as they are now, committed or not.
  const files = await run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: root,
  });
  for (const file of files.split("\0").filter((each) => each && existsSync(join(root, each))))
    cpSync(join(root, file), join(repository, file), { verbatimSymlinks: true });
  const git = (...args) =>
    run(["git", "-c", "user.name=Felt", "-c", "user.email=felt@localhost", ...args], { cwd: repository });
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "-m", "Felt");
});

function newProject(name) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"private": true, "type": "module"}');
  return project;
}

const PROGRAM = `
  import { createClient } from "felt/client";
  import { createTournament } from "felt/engine";
  const { state } = createTournament({ name: "Tuesday" }).enter("Ann").enter("Bo");
  const stop = createClient({ url: process.argv[1] }).view("venue").subscribe((venue) => {
    if (venue) console.log(state.players.length, venue.currency.code), stop();
  });`;

test.each([
  ["the tarball", tarball],
  ["a git URL", `git+file://${repository}`],
])("installed from %s, felt runs a tournament and its library is there", async (name, source) => {
  const cwd = newProject(name.replaceAll(" ", "-"));
  await npm(cwd, "install", source);
  expect(readdirSync(join(cwd, "node_modules/felt")).sort()).toEqual([
    "README.md",
    "deploy",
    "dist",
    "docs",
    "package.json",
  ]);

  const { url } = await serve([join(cwd, "node_modules/.bin/felt")], { cwd });
  await playNight(url);
  expect(existsSync(join(cwd, "data/felt.db"))).toBe(true);
  expect(await run(["node", "--input-type=module", "-e", PROGRAM, url], { cwd })).toBe("2 EUR\n");
});

test("installed globally from the tarball, felt runs a tournament", async () => {
  const [cwd, prefix] = [newProject("anywhere"), join(scratch, "global")];
  await npm(cwd, "install", "--global", "--prefix", prefix, tarball);
  await playNight((await serve([join(prefix, "bin/felt")], { cwd })).url);
});

test("a global install from a git URL, which npm would leave broken, is refused with the way round", async () => {
  const prefix = join(scratch, "refused");
  const install = npm(scratch, "install", "--global", "--prefix", prefix, `git+file://${repository}`);
  await expect(install).rejects.toThrow("add --install-links");
  expect(() => lstatSync(join(prefix, "bin/felt"))).toThrow("ENOENT");
});

test("in a checkout, the script that npm runs after every install does nothing", async () => {
  await npm(repository, "run", "prepare");
  expect(["dist", "node_modules"].filter((name) => existsSync(join(repository, name)))).toEqual([]);
});
