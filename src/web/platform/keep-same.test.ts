import fc from "fast-check";
import { expect, test } from "vitest";
import { keepSame } from "./keep-same.ts";

test("a bust leaves the other entries the objects that they were", () => {
  const last = [
    { id: "ann", seat: { number: 1 } },
    { id: "bo", seat: { number: 2 } },
  ];
  const next = keepSame(last, [structuredClone(last[0]), { id: "bo", seat: null }]);
  expect(next[0]).toBe(last[0]);
  expect(next[1]).toEqual({ id: "bo", seat: null });
  expect(last[1].seat).toEqual({ number: 2 });
});

test("another file or map is never taken for the last one", () => {
  const next = { photo: new Blob(["new"]), names: new Map([[1, "Bo"]]) };
  const kept = keepSame({ photo: new Blob(["old"]), names: new Map() }, next);
  expect(kept.photo).toBe(next.photo);
  expect(kept.names).toBe(next.names);
});

test("the result always equals the new value, and is the old one if nothing changed", () => {
  const json = fc.jsonValue({ stringUnit: fc.constantFrom("a", "b") }).map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(json, json, (lastText, nextText) => {
      const last = JSON.parse(lastText);
      expect(keepSame(last, JSON.parse(nextText))).toEqual(JSON.parse(nextText));
      expect(keepSame(last, JSON.parse(lastText))).toBe(last);
    }),
    { seed: 1, numRuns: 500 },
  );
});
