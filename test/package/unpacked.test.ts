import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { findProgram } from "../../scripts/lib/system.js";
import { playNight } from "./night.ts";
import { attempt, deb, release, root, run, scratchFolder, serve, version } from "./tools.ts";

const scratch = scratchFolder();
const unpacked = join(scratch, "Søren's folder");
const app = join(unpacked, "usr/lib/felt");
/** Holds only what the launchers call, and so no Node. */
const PATH = join(scratch, "bin");

beforeAll(async () => {
  await run(["dpkg-deb", "--raw-extract", deb, unpacked]);
  mkdirSync(PATH);
  for (const name of ["dirname", "readlink"]) symlinkSync(findProgram(name), join(PATH, name));
});

test("the unpacked .deb runs a tournament with no Node on the PATH", async () => {
  const [felt, env] = [join(unpacked, "usr/bin/felt"), { PATH, DATA_DIR: join(scratch, "venue") }];
  const { url, pid, stop } = await serve([felt], { env, cwd: "/" });
  expect(readlinkSync(`/proc/${pid}/exe`)).toBe(join(app, "node"));
  await playNight(url);
  await run([felt, "backup", "night.backup"], { env, cwd: scratch });
  await run([felt, "verify", "night.backup"], { env, cwd: scratch });
  expect((await stop()).code).toBe(0);
  expect(existsSync(join(env.DATA_DIR, "felt.db"))).toBe(true);
});

test("so does the tarball, through a link to its launcher", async () => {
  const name = `felt-${version}-linux-x64`;
  await run(["tar", "-xf", join(release, `${name}.tar.gz`)], { cwd: scratch });
  symlinkSync(join(scratch, name, "felt"), join(PATH, "felt"));
  const { url, pid } = await serve(["felt"], { env: { PATH }, cwd: scratch });
  expect(readlinkSync(`/proc/${pid}/exe`)).toBe(join(scratch, name, "node"));
  await playNight(url);
});

test("the checksums are those of every package", async () => {
  const checked = await run(["sha256sum", "--check", "SHA256SUMS"], { cwd: release });
  const packages = readdirSync(release).filter((name) => name !== "SHA256SUMS");
  expect(checked).toBe(
    packages
      .sort()
      .map((name) => `${name}: OK\n`)
      .join(""),
  );
  expect(packages).toContain(`felt-kiosk_${version}_all.deb`);
  await run(["md5sum", "--check", "--quiet", "DEBIAN/md5sums"], { cwd: unpacked });
});

test("it holds no sources or tools, and all of it is root's and readable", async () => {
  const lines = (await run(["dpkg-deb", "--contents", deb])).trim().split("\n");
  expect(lines.filter((line) => /\.(ts|map|c|cpp|h|o|a|gyp)$|prebuild-install/.test(line))).toEqual([]);
  expect(lines.filter((line) => !/^([d-]rwxr-xr-x|-rw-r--r--|lrwxrwxrwx) root\/root/.test(line))).toEqual([]);
});

test("it holds the licence of Node, and of each package that the server loads", () => {
  expect(readFileSync(join(app, "licences/node.txt"), "utf8")).toContain("Node.js");
  const bundled = JSON.parse(readFileSync(join(app, "dist/cli/bundled.json"), "utf8")).map((path) =>
    path.split("node_modules/").at(-1),
  );
  expect(bundled).toContain("fastify");
  const others = [
    "better-sqlite3",
    "bindings",
    "file-uri-to-path",
    "@node-rs/argon2",
    "svelte",
    "preact",
    "@fontsource/barlow",
  ];
  const licences = readFileSync(join(app, "licences/bundled.txt"), "utf8");
  expect([...new Set([...bundled, ...others])].filter((name) => !licences.includes(`==== ${name} `))).toEqual(
    [],
  );
});

test("Depends names the glibc that Debian's own tool works out", async () => {
  const binaries = (await run(["find", app, "-name", "node", "-o", "-name", "*.node"])).trim().split("\n");
  mkdirSync(join(scratch, "debian"));
  writeFileSync(join(scratch, "debian/control"), "");
  const glibcIn = (text) => /libc6 \(>= [\d.]+\)/.exec(text)[0];
  expect(glibcIn(await run(["dpkg-deb", "--field", deb, "Depends"]))).toBe(
    glibcIn(await run(["dpkg-shlibdeps", "-O", "--ignore-missing-info", ...binaries], { cwd: scratch })),
  );
});

test("the shell scripts pass ShellCheck", async () => {
  const scripts = await run(["grep", "-rlE", "^(#!/bin/sh|# shellcheck shell=)", "deploy/felt"], {
    cwd: root,
  });
  await run(["shellcheck", "--external-sources", ...scripts.trim().split("\n")], { cwd: root });
});

test.each([
  ["nothing", () => join(scratch, "missing"), /There is no Node at/],
  ["a file that is no tarball", () => deb, /not a whole tarball/],
  ["a folder with no Node", () => PATH, /has no bin\/node/],
  ["Node 20.18", () => fakeNode(18), /needs Node 20.19 or later, and .* is 20.18.0/],
  ["another system's Node", () => fakeNode(19), /not a Node for Linux on x64 or arm64/],
])("%s is refused as a runtime", async (_, path, sentence) => {
  const out = join(scratch, "refused");
  const { code, stderr } = await attempt(["node", "scripts/package.js", "--node", path(), "--out", out], {
    cwd: root,
  });
  expect([code, stderr, existsSync(out)]).toEqual([1, expect.stringMatching(sentence), false]);
});

function fakeNode(minor) {
  const folder = join(scratch, `node-20.${minor}`);
  for (const part of ["bin", "include/node"]) mkdirSync(join(folder, part), { recursive: true });
  for (const file of ["bin/node", "LICENSE"]) writeFileSync(join(folder, file), "");
  const defines = Object.entries({ MAJOR: 20, MINOR: minor, PATCH: 0 }).map(
    ([name, value]) => `#define NODE_${name}_VERSION ${value}`,
  );
  writeFileSync(join(folder, "include/node/node_version.h"), defines.join("\n"));
  return folder;
}
