import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, run, tryRun } from "./run.js";

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** Installs Debian's package where it may, and says whether it did. */
export function tryInstallPackage(name) {
  if (process.getuid?.() !== 0 || !existsSync("/usr/bin/apt-get")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return (
    tryRun("apt-get", ["update", "-qq"], { env }) &&
    tryRun("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], { env })
  );
}

export function installPackage(name, advice) {
  if (!tryInstallPackage(name)) fail(advice);
}

/** Takes the Debian package of each program, by the program's name. */
export function ensurePrograms(packages) {
  for (const [program, name] of Object.entries(packages))
    if (!findProgram(program))
      installPackage(name, `This needs ${program}: run \`sudo apt-get install -y ${name}\`.`);
}

/** For Debian's packages whose services must not be set up on this machine. */
export function ensureUnpacked(folder, packages) {
  if (existsSync(folder)) return;
  const cwd = `${folder}-part`;
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["download", "-qq", "-o", "APT::Sandbox::User=root", ...packages], { cwd });
  for (const file of readdirSync(cwd)) run("dpkg-deb", ["--extract", file, "."], { cwd });
  renameSync(cwd, folder);
}
