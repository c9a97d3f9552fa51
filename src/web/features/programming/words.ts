import { sumOf } from "#domain/lists.ts";
import { readingOf } from "#domain/programming/local-time.ts";
import type { Item } from "#domain/programming/playlist.ts";
import type { Fallback } from "#domain/programming/ranking.ts";
import { USUAL_PRIORITY, type Slot, type Target, type Times } from "#domain/programming/slot.ts";
import { counted, fold, listed } from "#domain/words.ts";
import { namesOf, screens } from "#web/features/screens/index.ts";
import { formatDate, formatTime, venue } from "#web/platform/index.ts";

// Slots and readings are already in the venue's time, so they are written with no shift.

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
export const weekdayOptions = DAYS.map((label, at) => ({ value: at + 1, label }));
export const priorityOptions = ["Low", "Normal", "High", "Top"].map((label, at) => ({
  value: at + 1,
  label,
}));

export const timeInWords = (time: string): string => formatTime(readingOf("2000-01-01", time), "UTC");

export function dayInWords(reading: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(reading).toLocaleDateString(venue.current.locale, { ...options, timeZone: "UTC" });
}

export const isAllDay = ({ start, end }: Times): boolean => start === "00:00" && end === "00:00";

export function hoursInWords(times: Times): string {
  return isAllDay(times) ? "All day" : `${timeInWords(times.start)}–${timeInWords(times.end)}`;
}

const isOneDay = ({ firstDate, lastDate }: Times): boolean => firstDate !== null && firstDate === lastDate;

function daysInWords(times: Times): string {
  if (isOneDay(times)) return datesInWords(times);
  const { weekdays } = times;
  const names = weekdays.map((day) => DAYS[day - 1] ?? "");
  const isRun = weekdays.length > 2 && Math.max(...weekdays) - Math.min(...weekdays) === weekdays.length - 1;
  if (weekdays.length === 7) return "Every day";
  return isRun ? `${names[0] ?? ""}–${names.at(-1) ?? ""}` : names.join(", ");
}

export function datesInWords({ firstDate, lastDate }: Times): string {
  const [first, last] = [firstDate, lastDate].map((date) => date && formatDate(date, "UTC"));
  if (first && last) return first === last ? first : `${first} to ${last}`;
  return first ? `From ${first}` : last ? `Until ${last}` : "";
}

export function targetInWords(target: Target): string {
  if (target.kind === "all") return "All screens";
  if (target.kind === "screens")
    return namesOf(screens.paired.filter(({ id }) => target.screenIds.includes(id))) || "No screens";
  const known = new Set(screens.groups.map(fold));
  return listed(target.groups.map((group) => (known.has(fold(group)) ? group : `${group} (no screens)`)));
}

function priorityInWords({ priority }: Slot): string {
  return priority === USUAL_PRIORITY ? "" : `${priorityOptions[priority - 1]?.label ?? ""} priority`;
}

export const inLine = (...parts: string[]): string => parts.filter(Boolean).join(" · ");

export const whenInWords = (times: Times): string =>
  `${daysInWords(times)}, ${isAllDay(times) ? "all day" : hoursInWords(times)}`;

export const termsInWords = (slot: Slot): string =>
  inLine(targetInWords(slot.target), isOneDay(slot) ? "" : datesInWords(slot), priorityInWords(slot));

export function placeInWords({ scope, key }: Pick<Fallback, "scope" | "key">): string {
  if (scope === "screen") return screens.paired.find(({ id }) => id === key)?.name ?? "An unpaired screen";
  return scope === "group" ? `${key} group` : "Whole venue";
}

/** "3 signs · 1 min 30 s". */
export function lengthInWords(items: readonly Pick<Item, "seconds">[]): string {
  const total = sumOf(items, ({ seconds }) => seconds || 0);
  const parts = [total >= 60 && `${Math.floor(total / 60)} min`, total % 60 > 0 && `${total % 60} s`];
  return items.length === 0
    ? "No signs"
    : inLine(counted(items.length, "sign"), parts.filter(Boolean).join(" "));
}
