import { expect, test } from "vitest";
import { findingOf } from "./check.ts";

const nowMs = Date.parse("2026-03-03T18:00:00Z");
const hoursAgo = (hours) => new Date(nowMs - hours * 3_600_000).toISOString();

test.each([
  // Events behind; hours since the oldest, since joining and since Felt started.
  ["online", 2, 0.001, 99, 99, "ok", "In step with Core"],
  ["online", 12_000, 900, 0, 99, "ok", "Catching up: 12,000 changes to go"],
  ["offline", 0, null, 99, 99, "warning", "Out of touch with Core"],
  ["offline", 1, 23, 99, 99, "warning", "Out of touch, and 1 change behind"],
  ["offline", 40, 25, 99, 99, "fault", "Out of touch, and 40 changes behind"],
  ["offline", 40, 25, 99, 0.1, "warning", "Out of touch, and 40 changes behind"],
  ["offline", 40, 900, 1, 99, "warning", "Out of touch, and 40 changes behind"],
  ["fenced", 0, null, 99, 0, "fault", "Another box has taken over at Core"],
  ["forked", 0, null, 99, 0, "fault", "This data has parted from what Core holds"],
  ["revoked", 0, null, 99, 0, "fault", "Core no longer takes this venue's keys"],
])(
  "%s and %s behind, at %s, %s and %s hours, is %s",
  (state, events, oldest, joined, running, ...expected) => {
    const behind = { events, since: oldest && hoursAgo(oldest) };
    const finding = findingOf(
      { state, behind, problem: null, keys: { issuedAt: hoursAgo(joined) } },
      { nowMs, runningMs: running * 3_600_000, locale: "en-GB", isSendingMany: false },
    );
    expect([finding.state, finding.headline]).toEqual(expected);
  },
);
