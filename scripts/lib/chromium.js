import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, run } from "./run.js";

export function findChromium() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM || onPath.find((path) => existsSync(path));
}

export function ensureChromium() {
  if (findChromium()) return;
  if (process.getuid?.() !== 0 || !existsSync("/usr/bin/apt-get")) {
    fail(
      "The browser tests need Chromium: run `sudo apt-get install -y chromium`, or set CHROMIUM to its path.",
    );
  }
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], { env });
}
