import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveFelt } from "#test/support/process.ts";

const BOOT_ID = "/proc/sys/kernel/random/boot_id";
const system = (program, ...args) => execFileSync(program, args, { stdio: "pipe" });

/**
 * A box whose disk is a file. The file holds only what ext4 has sent to the disk, and none of what waits in its
 * memory, so a copy of it is the disk as a power cut would leave it.
 */
export function newBox() {
  if (!/vitest/.test(readFileSync("/proc/1/cmdline", "utf8")))
    throw new Error("These tests mount disks, so they need namespaces of their own: npm run test:power");
  const folder = mkdtempSync(join(tmpdir(), "felt-power-"));
  const [image, copy, disk, bootId] = ["image", "copy", "disk", "boot-id"].map((name) => join(folder, name));
  const dataDir = join(disk, "data");
  let felt;
  mkdirSync(disk);
  system("mkfs.ext4", "-q", "-b", "4096", "-E", "lazy_itable_init=0,lazy_journal_init=0", image, "32M");

  return {
    dataDir,
    /** Mounting replays ext4's own journal, as a boot would. */
    async switchOn(env = {}) {
      system("mount", "-o", "loop", image, disk);
      writeFileSync(bootId, `${randomUUID()}\n`);
      const asNewBoot = ["unshare", "-m", "sh", "-c", `mount --bind "$0" ${BOOT_ID} && exec "$@"`, bootId];
      felt = await serveFelt({ DATA_DIR: dataDir, ...env }, ["serve"], { under: asNewBoot });
      return felt.url;
    },
    flush: () => system("sync", "--file-system", disk),
    async cutPower() {
      await felt.kill();
      // A copy takes time, and must be of one instant.
      do system("cp", "--sparse=always", image, copy);
      while (spawnSync("cmp", ["--silent", image, copy]).status === 1);
      system("umount", disk);
      renameSync(copy, image);
    },
    async remove() {
      await felt?.kill();
      spawnSync("umount", [disk]);
      rmSync(folder, { recursive: true });
    },
  };
}
