import { expect, test } from "vitest";
import { reachOf, seekerOf } from "./mentions.ts";

const traces = (name, more = {}) => ({ names: [name], nicknames: [], contacts: [], ...more });

test.each([
  [
    "Søren Lindqvist",
    "SOREN LINDQVIST, Soeren Lindqvist and Lindqvist, Søren",
    "[erased], [erased] and [erased]",
  ],
  ["Mark Green", "Green marks the green chips, Greenwood too", "… marks the green chips, Greenwood too"],
  ["Pat O'Brien (plumber)", "Pat O’Brien’s plumber", "[erased]’s plumber"],
  ["山田太郎", "優勝は山田 太郎と山田太郎です", "優勝は山田 太郎と…です"],
  ["a.*+", "anything", "anything"],
  ["♠♠", "♠♠ and more", "… and more"],
])("%s is taken out of a text", (name, text, redacted) => {
  expect(reachOf(traces(name), []).anywhere.redact(text)).toBe(redacted);
});

test("a phone is known however it is spaced, and an email in any case", () => {
  const { anywhere } = reachOf(traces("X", { contacts: ["020 7946 0018", "ann@kettle.example"] }), []);
  expect(anywhere.redact("(020) 79460018 or Ann@Kettle.example, not 120794600185")).toBe(
    "([erased] or [erased], not 120794600185",
  );
});

test("a name that others share goes only from their own nights, and never from within another's", () => {
  const { nearby, anywhere } = reachOf(traces("Mike"), ["Mike Hall", "Big Mike"]);
  const text = "Mike Hall and Big Mike bust Mike";
  expect([anywhere.redact(text), nearby.redact(text)]).toEqual([text, "Mike Hall and Big Mike bust …"]);
});

test("a file is about them if it has every word of their name, anywhere", () => {
  expect(["lee;x;ANN", "Ann Leeds", "Annie Lee"].map(seekerOf(traces("Ann Lee")))).toEqual([
    true,
    false,
    false,
  ]);
});
