import { expect, test } from "vitest";
import { initialsOf } from "./initials.ts";

test.each([
  ["Søren Vestergaard", "SV"],
  ["łukasz van der wrona", "ŁW"],
  ["A\u030ake (the elder)", "A\u030aE"],
  ["𠮷田", "𠮷"],
  ["Mike 🎲", "M"],
  ["🎲", "?"],
])("%s is %s", (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
