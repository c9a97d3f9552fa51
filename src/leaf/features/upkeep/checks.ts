import type { ScreenRecord } from "#contract/screens.ts";
import type { Check } from "#contract/upkeep.ts";
import { sumOf } from "#domain/lists.ts";
import { ago, counted, listed } from "#domain/words.ts";
import type { Fault } from "#leaf/platform/faults.ts";
import { isDamageCode } from "#leaf/platform/plain-error.ts";
import type { DiskReading } from "#leaf/platform/storage/disk.ts";
import type { BackupSummary } from "../backups/index.ts";
import type { NetworkSummary } from "../network/index.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** A daily backup that is this old has been missed. */
const BACKUP_LATE_MS = 26 * HOUR_MS;
/** A box that was switched off is given this long to catch up. */
const CATCH_UP_MS = HOUR_MS / 4;
const OFF_BOX_LATE_MS = 8 * DAY_MS;
const NAMES_SHOWN = 5;

/** All that the checks look at. */
export interface Readings {
  nowMs: number;
  runningMs: number;
  backups: BackupSummary;
  disk: DiskReading;
  screens: Pick<ScreenRecord, "name" | "link">[];
  network: NetworkSummary;
  sync: Finding;
  faults: Fault[];
  /** Where a hosted venue is reached. */
  hostedAt?: string | undefined;
}

type Finding = Omit<Check, "id">;

function ofBackups({ nowMs, runningMs, backups: { lastGood, lastOffBoxAt, faults } }: Readings): Finding {
  const ageMs = lastGood ? nowMs - Date.parse(lastGood.at) : Infinity;
  const headline = lastGood ? `Last good backup ${ago(ageMs)}` : "No backup yet";
  const isLate = ageMs > BACKUP_LATE_MS && runningMs > (lastGood ? CATCH_UP_MS : BACKUP_LATE_MS);
  const offBoxMs = lastOffBoxAt ? nowMs - Date.parse(lastOffBoxAt) : Infinity;
  const advice = [
    ...faults,
    ...(isLate ? ["The daily backup has been missed. Make one now."] : []),
    ...(offBoxMs <= OFF_BOX_LATE_MS
      ? []
      : lastOffBoxAt
        ? [`The last copy outside this box was made ${ago(offBoxMs)}.`]
        : ["No copy is kept outside this box. Add a USB stick or a cloud bucket."]),
  ];
  const state = isLate || faults.length > 0 ? "fault" : advice.length > 0 ? "warning" : "ok";
  return { state, headline, advice };
}

const MAKE_ROOM = "Delete old backups from this box, or other files on it.";

function ofQuota({ disk }: Readings): Finding {
  const advice = ["Delete videos and pictures that no sign uses, or move the venue to a box of its own."];
  if (disk.state === "ok") return { state: "ok", headline: "Plenty of room", advice: [] };
  return disk.state === "low"
    ? { state: "warning", headline: "Running out of room", advice }
    : { state: "fault", headline: "The venue's room is used up", advice };
}

/** Its host minds the disk that they are on, and it rests on days when nothing happens. */
function ofHostedBackups({ nowMs, backups: { lastGood, faults } }: Readings): Finding {
  const headline = lastGood ? `Last good backup ${ago(nowMs - Date.parse(lastGood.at))}` : "No backup yet";
  return { state: faults.length > 0 ? "fault" : "ok", headline, advice: faults };
}

function ofDisk({ disk }: Readings): Finding {
  switch (disk.state) {
    case "ok":
      return { state: "ok", headline: "Plenty of room", advice: [] };
    case "low":
      return { state: "warning", headline: "Running out of room", advice: [MAKE_ROOM] };
    case "spare":
      return {
        state: "fault",
        headline: "The disk has filled up",
        advice: ["Felt is using the room that it had set aside, which is enough for tonight.", MAKE_ROOM],
      };
    case "full":
      return {
        state: "fault",
        headline: "The disk is full",
        advice: [
          "Nothing can be saved, and the clocks run on. No restart is needed once there is room.",
          MAKE_ROOM,
        ],
      };
  }
}

function ofScreens({ screens }: Readings): Finding {
  if (screens.length === 0) return { state: "off", headline: "No TV is paired", advice: [] };
  const offline = screens.filter(({ link }) => link === "offline").map(({ name }) => name);
  const headline = `${screens.length - offline.length} of ${counted(screens.length, "screen")} online`;
  if (offline.length === 0) return { state: "ok", headline, advice: [] };
  const more = offline.length > NAMES_SHOWN ? [`${offline.length - NAMES_SHOWN} more`] : [];
  return {
    state: "warning",
    headline,
    advice: [`Offline: ${listed([...offline.slice(0, NAMES_SHOWN), ...more])}.`],
  };
}

function ofNetwork({ network: { name, certificate, faults }, hostedAt }: Readings): Finding {
  if (hostedAt) return { state: "ok", headline: `Hosted at ${new URL(hostedAt).host}`, advice: [] };
  const headline = `${name ? `Answers to ${name}` : "Reached by its number"}, ${certificate ? "with" : "without"} HTTPS`;
  return { state: faults.length > 0 ? "warning" : "ok", headline, advice: faults };
}

function ofDamage({ nowMs, backups: { lastGood } }: Readings): Finding {
  const remedy = lastGood
    ? `Then restore the last good backup, made ${ago(nowMs - Date.parse(lastGood.at))}, on the Backups page. Felt keeps the damaged data.`
    : "Then restore a backup from another place or a file, on the Backups page. This box holds no good one.";
  return {
    state: "fault",
    headline: "Part of the venue's data is damaged",
    advice: [
      "Play can go on, but no backup can be made. Export the results of all that was played since the last one.",
      remedy,
    ],
  };
}

function ofFaults(readings: Readings): Finding {
  const { nowMs, faults } = readings;
  if (faults.some(({ code }) => isDamageCode(code))) return ofDamage(readings);
  const last = faults.at(-1);
  if (!last) return { state: "ok", headline: "No errors since Felt started", advice: [] };
  const count = sumOf(faults, (fault) => fault.count);
  const isRecent = nowMs - last.lastAtMs < DAY_MS;
  return {
    state: isRecent ? "warning" : "ok",
    headline: `${counted(count, "error")} since Felt started, the last ${ago(nowMs - last.lastAtMs)}`,
    advice: isRecent ? ["If something is not working, send the support bundle to whoever helps you."] : [],
  };
}

export function checksOf(readings: Readings): Check[] {
  return [
    { id: "backups", ...(readings.hostedAt ? ofHostedBackups : ofBackups)(readings) },
    { id: "disk", ...(readings.hostedAt ? ofQuota : ofDisk)(readings) },
    { id: "screens", ...ofScreens(readings) },
    { id: "network", ...ofNetwork(readings) },
    { id: "sync", ...readings.sync },
    { id: "faults", ...ofFaults(readings) },
  ];
}
