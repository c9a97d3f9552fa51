import type { CoreView } from "#contract/link.ts";
import type { Check } from "#contract/upkeep.ts";
import { ago } from "#domain/words.ts";

type Finding = Omit<Check, "id">;

/** In the middle of a night there is nearly always an event on its way. */
const IN_STEP_MS = 10_000;
const LATE_MS = 24 * 3_600_000;
/** A box that was switched off is given this long to find Core. */
const CATCH_UP_MS = 15 * 60_000;

export interface Moment {
  nowMs: number;
  runningMs: number;
  locale: string;
  isSendingMany: boolean;
}

const changes = (count: number, locale: string): string =>
  `${count.toLocaleString(locale)} ${count === 1 ? "change" : "changes"}`;

/** How the link stands, in a director's words. */
export function findingOf(core: Omit<CoreView, "check">, moment: Moment): Finding {
  const { state, problem, behind, keys } = core;
  const { nowMs, runningMs, locale } = moment;
  const oldestMs = behind.since === null ? 0 : nowMs - Date.parse(behind.since);
  switch (state) {
    case "revoked":
      return {
        state: "fault",
        headline: "Core no longer takes this venue's keys",
        advice: [
          "Ask Core's admin for a new code. Play goes on, and all that happens meanwhile is sent then.",
        ],
      };
    case "fenced":
      return {
        state: "fault",
        headline: "Another box has taken over at Core",
        advice: [
          "A backup of this venue was restored on it. Play goes on here, but nothing done on this box counts at Core.",
        ],
      };
    case "forked":
      return {
        state: "fault",
        headline: "This data has parted from what Core holds",
        advice: problem ? [problem] : [],
      };
    case "connecting":
      return { state: "ok", headline: "Connecting to Core", advice: [] };
    case "online": {
      const isBehind = behind.events > 0 && oldestMs > IN_STEP_MS;
      const headline = isBehind
        ? `Catching up: ${changes(behind.events, locale)} to go`
        : moment.isSendingMany
          ? "Catching up: sending players and settings"
          : "In step with Core";
      return { state: "ok", headline, advice: [] };
    }
    case "offline": {
      // What happened before the venue joined has not been waiting.
      const waitedMs = Math.min(oldestMs, nowMs - Date.parse(keys.issuedAt));
      return {
        state: waitedMs > LATE_MS && runningMs > CATCH_UP_MS ? "fault" : "warning",
        headline:
          behind.events === 0
            ? "Out of touch with Core"
            : `Out of touch, and ${changes(behind.events, locale)} behind`,
        advice: [
          ...(problem ? [problem] : []),
          ...(behind.events > 0 ? [`The oldest change was made ${ago(oldestMs)}.`] : []),
          "Play goes on as ever. Felt keeps trying, and catches up by itself.",
        ],
      };
    }
  }
}

/** For Health, which must also tell of what the Core page gives a card of its own. */
export function checkOf(core: CoreView | null): Finding {
  if (!core) return { state: "off", headline: "This venue stands alone, with nothing to sync", advice: [] };
  const notes = [
    ...(core.hasUnreviewed ? ["A restore left changes behind. The Core page lists them for an admin."] : []),
    ...(core.parked > 0
      ? ["Core is older than this box, and sets some changes aside until it is upgraded."]
      : []),
    ...core.refused,
  ];
  const { state, headline, advice } = core.check;
  return {
    state: state === "ok" && notes.length > 0 ? "warning" : state,
    headline,
    advice: [...advice, ...notes],
  };
}
