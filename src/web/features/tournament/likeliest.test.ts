import { expect, test } from "vitest";
import { likeliest } from "./likeliest.ts";

const ended = (id, time) => ({ id, stage: "completed", finishedAt: `2026-03-08T${time}:00Z` });
const on = (id, stage) => ({ id, stage, finishedAt: null });

test.each([
  ["the last to finish", [ended("main", "23:00"), ended("satellite", "13:00")], null, "main"],
  ["its own, while that is on", [on("main", "registration"), on("side", "playing")], "main", "main"],
  ["one in play", [ended("a", "13:00"), on("b", "playing"), on("c", "registration")], "a", "b"],
  ["nothing that was cancelled", [on("a", "cancelled")], "a", undefined],
])("a device opens on %s", (_, items, lastId, id) => {
  expect(likeliest(items, lastId)).toBe(id);
});
