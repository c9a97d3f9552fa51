import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { scratchFolder } from "#test/support/venue.ts";
import { isLogDamaged } from "./log-damage.ts";

/** A log that has been started over, so that older frames lie beyond its end, and where each commit of it ends. */
function realLog() {
  const file = join(scratchFolder(), "some.db");
  const sqlite = new Sqlite(file);
  sqlite.exec("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)");
  const commit = () => sqlite.exec("INSERT INTO notes VALUES (randomblob(9000))");
  for (let count = 0; count < 12; count++) commit();
  sqlite.pragma("wal_checkpoint(RESTART)");
  const reader = new Sqlite(file);
  reader.exec("BEGIN; SELECT * FROM notes");
  const ends = Array.from({ length: 4 }, () => {
    commit();
    return 32 + sqlite.pragma("wal_checkpoint(PASSIVE)")[0].log * (24 + 4096);
  });
  const bytes = readFileSync(`${file}-wal`);
  reader.close();
  sqlite.close();
  expect(bytes.length).toBeGreaterThan(ends.at(-1));
  function isDamaged(change) {
    writeFileSync(`${file}-wal`, change(Buffer.from(bytes)));
    return isLogDamaged(`${file}-wal`);
  }
  return { ends, isDamaged };
}

const flipping = (at) => (bytes) => bytes.fill(bytes[at] ^ 1, at, at + 1);

test("a bit flipped in the header, or in any commit but the last, is damage", () => {
  const { ends, isDamaged } = realLog();
  for (let at = 0; at < ends.at(-2); at += at < 64 ? 1 : 499)
    expect(isDamaged(flipping(at)), `at ${at}`).toBe(true);
  expect(isDamaged((bytes) => bytes.fill(0, 0, 4096))).toBe(true);
});

test("what a power cut leaves is not: a last commit with any of its sectors missing, or a log cut short", () => {
  const { ends, isDamaged } = realLog();
  expect(isDamaged((bytes) => bytes)).toBe(false);
  for (let at = ends.at(-2); at < ends.at(-1); at += 512) {
    expect(
      isDamaged((bytes) => bytes.fill(0, at, at + 512)),
      `at ${at}`,
    ).toBe(false);
    expect(isDamaged((bytes) => bytes.subarray(0, at))).toBe(false);
  }
  for (const length of [0, 20, 32]) expect(isDamaged((bytes) => bytes.subarray(0, length))).toBe(false);
});
