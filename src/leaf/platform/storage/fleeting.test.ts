import Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { keepNoStatements } from "./fleeting.ts";

test("a kept statement is compiled once for each stretch of work, and keeps its settings", async () => {
  const sqlite = new Sqlite(":memory:");
  const compile = vi.spyOn(sqlite, "prepare");
  keepNoStatements(sqlite);
  const twice = sqlite.prepare("SELECT 2 * ?").pluck();
  expect([twice.get(1), twice.all(2), [...twice.iterate(3)], twice.reader]).toEqual([2, [4], [6], true]);
  expect(compile).toHaveBeenCalledTimes(1);
  await Promise.resolve();
  expect([twice.get(4), twice.raw().get(5)]).toEqual([8, [10]]);
  expect(compile).toHaveBeenCalledTimes(2);
});
