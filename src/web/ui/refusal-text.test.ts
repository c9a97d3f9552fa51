import { expect, test } from "vitest";
import { ApiError } from "#client/http.ts";
import { refusalText } from "./refusal-text.ts";

test.each([
  ["settings.levels.3.bigBlind", "Big blind, row 4: Must be filled in."],
  ["playFor.0", "Play for, row 1: Must be filled in."],
  ["ownerId", "Owner: Must be filled in."],
  ["", "Must be filled in."],
])("a fault at %j is named for a person", (path, text) => {
  const errors = [{ path, message: "Must be filled in." }];
  expect(refusalText(new ApiError({ detail: "For programs.", errors }))).toBe(text);
});

test("any other refusal is told as it came", () => {
  expect(refusalText(new ApiError({ detail: "Ann is already out." }))).toBe("Ann is already out.");
});
