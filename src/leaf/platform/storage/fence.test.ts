import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "#test/support/venue.ts";
import { HOSTED_LIMITS } from "../hosted.ts";
import { openDatabase } from "./database.ts";
import { raiseFence, requireFence } from "./fence.ts";
import { readMeta, writeMeta } from "./meta.ts";

function ownerOf(dataDir, fence) {
  expect(raiseFence(dataDir, fence)).toBe(true);
  const requireOwner = () => requireFence(dataDir, fence);
  const db = openDatabase(dataDir, { limits: HOSTED_LIMITS, requireOwner });
  onTestFinished(() => db.$client.close());
  return db;
}

test("once the fence is raised, the former owner commits in no way at all", () => {
  const dataDir = scratchFolder();
  const former = ownerOf(dataDir, 1);
  writeMeta(former, "note", "before");
  const edit = "UPDATE meta SET value = 'after' WHERE key = 'note'";
  const preparedEarlier = former.$client.prepare(edit);
  const next = ownerOf(dataDir, 2);

  for (const write of [
    () => writeMeta(former, "note", "after"),
    () => preparedEarlier.run(),
    () => former.$client.prepare(`${edit} RETURNING key`).pluck().get(),
    () => former.$client.exec(edit),
    () => former.$client.transaction(() => preparedEarlier.run()).immediate(),
    () => former.transaction((tx) => writeMeta(tx, "note", "after")),
  ])
    expect(write).toThrow(/moving to another server/);
  expect(readMeta(next, "note")).toBe("before");
  expect(raiseFence(dataDir, 1)).toBe(false);
  writeMeta(next, "note", "next");
  expect(readMeta(next, "note")).toBe("next");
});

test("a command that is under way holds up the next owner, and is then rolled back", () => {
  const dataDir = scratchFolder();
  const former = ownerOf(dataDir, 1);
  const command = former.$client.transaction(() => {
    writeMeta(former, "note", "late");
    expect(raiseFence(dataDir, 2)).toBe(false);
  });
  expect(() => command.immediate()).toThrow(/moving to another server/);
  expect(readMeta(ownerOf(dataDir, 2), "note")).toBeUndefined();
});
