import { expect, test } from "vitest";
import { looksLikeContact } from "./details.ts";

test.each(["ann@example.com", "ann@e", "20 12 34 56", "+44 (0)7700-900123"])("%s is a contact", (text) => {
  expect(looksLikeContact(text)).toBe(true);
});

test.each(["Ann", "@ann", "Ann @ the bar", "12", "Player 123456"])("%s may be a name", (text) => {
  expect(looksLikeContact(text)).toBe(false);
});
