import type { EventView, PlanView, Seats } from "#contract/lobby.ts";
import { formatNames } from "#domain/tournament/formats/settings.ts";
import { counted, listed } from "#domain/words.ts";
import { formatDate, formatMoney, formatTime, formatWeekday } from "#web/platform/index.ts";

/** From Monday, which the API counts as 1. */
export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

const BOUNTIES = { none: "", fixed: "Bounty", progressive: "Progressive bounty", mystery: "Mystery bounty" };

export const dotted = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(" · ");

export function whenInWords({ startsAt }: Pick<EventView, "startsAt">): string {
  if (startsAt === null) return "No start time";
  return `${formatWeekday(startsAt)} ${formatDate(startsAt)}, ${formatTime(startsAt)}`;
}

export function offerInWords({ buyIn, currency, format, bountyKind, guarantee }: EventView): string {
  return dotted(
    buyIn.amount > 0 ? formatMoney(buyIn.amount, currency) : "Freeroll",
    format !== "regular" && formatNames[format],
    BOUNTIES[bountyKind],
    guarantee > 0 && `${formatMoney(guarantee, currency)} guaranteed`,
  );
}

export function queueInWords({ reserved, waiting }: Seats): string {
  return dotted(reserved > 0 && `${reserved} reserved`, waiting > 0 && `${waiting} waiting`);
}

export function seatsInWords({ left }: Seats): string {
  if (left === null) return "";
  return left > 0 ? `${counted(left, "seat")} left` : "Full";
}

export function patternInWords({ weekdays, time, firstDate, lastDate }: PlanView): string {
  // A plan's dates and times are already the venue's, so they are written with no shift.
  const at = formatTime(`${firstDate}T${time}Z`, "UTC");
  if (weekdays.length === 0) return `${formatDate(firstDate, "UTC")} at ${at}`;
  const days =
    weekdays.length === 7 ? "Every day" : listed(weekdays.map((day) => `${WEEKDAYS[day - 1] ?? ""}s`));
  return `${days} at ${at}${lastDate === null ? "" : `, until ${formatDate(lastDate, "UTC")}`}`;
}
