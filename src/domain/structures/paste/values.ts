import { MAX_AMOUNT } from "../../money/money.ts";
import { MAX_LEVEL_SECONDS } from "../levels.ts";

export type Reading = { value: number } | { fault: string };

/** One line of single-spaced text, without the marks that take no room. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff\p{Cs}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

export function isNone(text: string): boolean {
  return /^(?:\p{Sc}? ?[-–—−]*|none|no|n\/?a|nil|null|no ante)$/iu.test(text);
}

const GROUPED = /^[1-9]\d{0,2}([., '’])(?:\d{2,3}\1)*\d{3}$/;

/** Chips are whole, so a mark before three digits groups thousands in every country. */
export function readChips(typed: string): Reading {
  const text = tidy(typed.normalize("NFKC"));
  if (isNone(text)) return { value: 0 };
  if (/^[-−(]\p{Sc}?\d/u.test(text)) return { fault: "Cannot be negative." };
  const bare = text.replace(/^(?:'|T?\p{Sc}|T) ?| ?(?:\p{Sc}|chips?)$/giu, "");
  const [, units, decimals = "", letter] = /^(\d+)(?:[.,](\d+))? ?([km])$/i.exec(bare) ?? [];
  const whole = bare.replace(/[.,]00?$/, "");
  let value: number;
  if (units && letter) {
    const zeros = letter.toLowerCase() === "k" ? 3 : 6;
    if (zeros === 3 && decimals.length === 3) return { fault: "Can be read two ways. Write it in full." };
    if (decimals.length > zeros) return { fault: "Must be a whole number." };
    value = Number(units + decimals.padEnd(zeros, "0"));
  } else if (/^\d+$/.test(whole) || GROUPED.test(whole)) value = Number(whole.replace(/\D/g, ""));
  else return { fault: "Must be a whole number such as 1500 or 1.5K." };
  return value > MAX_AMOUNT ? { fault: "Is too large." } : { value };
}

export function isChips(text: string): boolean {
  return /\d/.test(text) && "value" in readChips(text);
}

/** The amounts of "100/200", "100-200" or "100/200 (25)". */
export function splitStakes(text: string): string[] | undefined {
  const parts = text.replace(/\)$/, "").split(/[-–—/\\(+]/);
  return parts.length >= 2 && parts.length <= 3 && parts.every(isChips) ? parts.map(tidy) : undefined;
}

const PART = String.raw`(\d+(?:[.,]\d+)?)[ -]?(hours?|hrs?|h|minut(?:es?|en|er|os|ter)?|mins?|m|['’′]|seconds?|secs?|s)(?![\p{L}\d])\.?`;
/** A length with its units, as it stands among other words. */
export const LENGTH = String.raw`\d{1,2}:\d\d(?::\d\d)?|\d+h[0-5]\d\b|(?:${PART} ?)+`;

function secondsOf(text: string): number | undefined {
  if (/^\d+(?:[.,]\d\d?)?$/.test(text)) return Number(text.replace(",", ".")) * 60;
  const [, first, second, third] = /^(\d{1,3})[:h]([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? [];
  if (first) {
    // No level lasts five hours, and hardly any less than five minutes.
    const isHours = third !== undefined || Number(first) < 5 || text.includes("h");
    const count = Number(first) * 60 + Number(second);
    return isHours ? count * 60 + Number(third ?? 0) : count;
  }
  let seconds = 0;
  const spaced = text.replace(/(?<=\p{L})(?=\d)/gu, " ");
  const rest = spaced.replace(new RegExp(PART, "gu"), (_, count: string, unit: string) => {
    seconds +=
      Number(count.replace(",", ".")) * (unit.startsWith("h") ? 3600 : unit.startsWith("s") ? 1 : 60);
    return "";
  });
  return rest.trim() === "" ? seconds : undefined;
}

/** Seconds, from "20", "20 min", "0:20", "20:00", "1 hr" or "12m 30s". */
export function readLength(typed: string): Reading {
  const text = tidy(typed.normalize("NFKC")).toLowerCase().replace(/^'/, "");
  if (text === "") return { fault: "Must be filled in." };
  const seconds = secondsOf(text);
  if (seconds === undefined) return { fault: "Must be a length such as 20, 1 h or 12m 30s." };
  if (seconds < 1) return { fault: "Must be above zero." };
  return seconds > MAX_LEVEL_SECONDS
    ? { fault: "Must be at most 24 hours." }
    : { value: Math.round(seconds) };
}

/** Minutes. Never with a colon, which a spreadsheet would turn into a time of day. */
export function writeLength(seconds: number): string {
  if (seconds % 60 === 0) return String(seconds / 60);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
