import { expect, test } from "vitest";
import { businessDayAt, businessDayOn } from "./business-day.ts";

test.each([
  ["2026-03-04T04:59:59Z", "Europe/Copenhagen", "2026-03-03", 24],
  ["2026-03-04T05:00:00Z", "Europe/Copenhagen", "2026-03-04", 24],
  ["2026-03-29T01:30:00Z", "Europe/Copenhagen", "2026-03-28", 23],
  ["2026-10-25T01:30:00Z", "Europe/Copenhagen", "2026-10-24", 25],
  ["2026-03-03T16:00:00Z", "Pacific/Kiritimati", "2026-03-04", 24],
  ["2026-03-04T16:59:00Z", "Pacific/Pago_Pago", "2026-03-03", 24],
  ["2026-03-04T00:29:00Z", "Asia/Kolkata", "2026-03-03", 24],
])("%s in %s belongs to the night of %s, which lasts %i hours", (at, timeZone, date, hours) => {
  const day = businessDayAt(Date.parse(at), timeZone);
  expect([day.date, (day.toMs - day.fromMs) / 3_600_000]).toEqual([date, hours]);
  expect(businessDayOn(date, timeZone)).toEqual(day);
});
