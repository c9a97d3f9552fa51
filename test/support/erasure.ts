import { readdirSync, readFileSync, statSync } from "node:fs";
import { spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import { expect, vi } from "vitest";

/** Waits until the database's file and the backups are clean too. */
export async function whenSwept(api) {
  async function settled() {
    const { sweep, fault } = await api.call("GET /erasures");
    return (sweep === "done" || fault !== null) && { sweep, fault };
  }
  // Each backup takes a worker thread, which starts slowly on a busy machine.
  expect(await vi.waitUntil(settled, { timeout: 120_000 })).toEqual({ sweep: "done", fault: null });
}

export async function erase(api, id, body = { leavesMoneyOpen: true }) {
  await api.call("POST /players/{id}/erasure", { id, body: { isSure: true, ...body } });
  await whenSwept(api);
}

/** Which of the words are in these bytes: in any case, as UTF-8, Latin-1 or UTF-16. Bytes are sought as they are. */
export function foundIn(bytes, words) {
  const lower = (buffer) => buffer.toString("latin1").toLowerCase();
  const text = lower(Buffer.from(bytes));
  const formsOf = (word) => {
    if (Buffer.isBuffer(word)) return [word];
    const wide = Buffer.from(word, "utf16le");
    return [Buffer.from(word), Buffer.from(word, "latin1"), wide, Buffer.from(wide).swap16()];
  };
  return words
    .filter((word) => formsOf(word).some((form) => text.includes(lower(form))))
    .map((word) => (Buffer.isBuffer(word) ? "the photo" : word));
}

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());

/** Through another process: closing a database's file in this one would drop the venue's locks on it. */
export const bytesOf = (file) =>
  /felt\.db|\.lock$/.test(file)
    ? spawnSync("cat", [file], { maxBuffer: 2 ** 30 }).stdout
    : readFileSync(file);

/** Such as `felt.db-wal: Ann`, for every file under the folder. */
export function foundUnder(folder, words) {
  return filesUnder(folder).flatMap((file) =>
    foundIn(bytesOf(file), words).map((word) => `${relative(folder, file)}: ${word}`),
  );
}
