import { expect, test } from "vitest";
import { reservationNews } from "./reservation-news.ts";

test.each([
  [null, undefined, { status: "reserved" }],
  [null, undefined, { status: "waiting", hasWaited: true }],
  [null, { status: "reserved" }, { status: "reserved", hasWaited: true }],
  [null, { status: "ended" }, { status: "ended", startsAt: "later" }],
  ["promoted", { status: "waiting" }, { status: "reserved", hasWaited: true }],
  ["promoted", undefined, { status: "reserved", hasWaited: true }],
  ["demoted", { status: "reserved" }, { status: "waiting", hasWaited: true }],
  ["ended", { status: "waiting" }, { status: "ended" }],
  ["ended", undefined, { status: "ended" }],
  ["backOn", { status: "ended" }, { status: "waiting" }],
  ["newStart", { status: "reserved" }, { status: "reserved", startsAt: "later" }],
])("the news is %s after %j becomes %j", (news, heard, own) => {
  expect(reservationNews(own, heard)).toBe(news);
});
