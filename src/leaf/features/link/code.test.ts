import { expect, test } from "vitest";
import { readCode } from "./code.ts";

const codeOf = (content) => `felt1.${Buffer.from(JSON.stringify(content)).toString("base64url")}`;

// The three lengths that base64 can end on, and both of its odd characters.
const codes = ["s", "se", "sec"].map((secret) => ({ url: "https://[::1]:8443", pin: ">>>>>>???", secret }));

test.each([
  ["as it is", (code) => code],
  ["with a byte order mark and a line end", (code) => `\uFEFF${code}\r\n`],
  ["in broken lines", (code) => code.replace(/.{4}/g, "$&\r\n")],
  ["quoted in a reply", (code) => `> > ${code.replace(/.{20}/g, "$&\n> > ")}`],
  ["in quoted-printable", (code) => code.replace(/.{20}/g, "$&=\r\n")],
  ["in curly quotes", (code) => `“${code}”`],
  ["in backticks", (code) => `\`\`\`\n${code}\n\`\`\``],
  ["inside a message", (code) => `Your code starts with felt1. and is ${code} Regards, Core`],
  ["with a capital from a phone", (code) => `F${code.slice(1)}`],
  ["with invisible breaks", (code) => code.replace(/.{3}/g, "$&\u200B\u00AD")],
  ["with a word processor's hyphens", (code) => code.replaceAll("-", "\u2011")],
  ["escaped for Markdown", (code) => code.replaceAll("_", "\\_")],
])("a code is read %s", (_, mangle) => {
  for (const code of codes) expect(readCode(mangle(codeOf(Object.values(code))))).toEqual(code);
});

test.each([
  ["", /starts with/],
  ["4821", /starts with/],
  [codeOf(Object.values(codes[0])).slice(0, -3), /missing or changed/],
  [codeOf(["http://core.example", "pin", "secret"]), /missing or changed/],
  [codeOf(["https://core.example", "pin"]), /missing or changed/],
])("%j is no code", (text, why) => {
  expect(() => readCode(text)).toThrow(why);
});
