import { expect, test } from "vitest";
import { mostPrivate, publicNameOf } from "./public-name.ts";

test.each([
  ["Ann Lee Smith", "Ann S."],
  ["Smith, Ann", "Ann S."],
  ["Ann Smith Jr.", "Ann S."],
  ["Ann Smith, III", "Ann S."],
  ["Mike Hall (the plumber)", "Mike H."],
  ["Mike Hall 2", "Mike H."],
  ['Mike "Ace"', "Mike A."],
  ["Cher", "C."],
  ["Søren Ørsted", "Søren Ø."],
  ["Zoë O\u0323\u0300ni", "Zoë O\u0323\u0300."],
  ["Пётр Чайковский", "Пётр Ч."],
  ["Νίκος Παππάς", "Νίκος Π."],
  ["محمد \u200fصلاح", "محمد ص."],
  ["דוד כהן", "דוד כ."],
  ["अमित कुमार", "अमित कु."],
  ["สมชาย ใจดี", "สมชาย ใ."],
  ["王小明", "王."],
  ["𠮷田\u3000太郎", "𠮷田 太."],
  ["ジョン・スミス", "ジョン ス."],
  ["김민준", "김."],
  ["🦈", null],
  ["20123456", null],
])("the short name of %s is %s", (name, short) => {
  expect(publicNameOf({ name, nickname: "Ace", nameChoice: "short" })).toBe(short);
});

test("a nickname that is missing never falls back to the name", () => {
  const shown = (nameChoice, nickname) => publicNameOf({ name: "Ann Smith", nickname, nameChoice });
  expect([shown("full", "Ace"), shown("nickname", "Ace")]).toEqual(["Ann Smith", "Ace"]);
  expect([shown("nickname", null), shown("hidden", "Ace")]).toEqual([null, null]);
});

test("of several choices, the most private holds", () => {
  expect(mostPrivate(["full", "hidden", "short"])).toBe("hidden");
  expect(mostPrivate(["nickname", "short"])).toBe("nickname");
});
