import { toMultiple } from "../formula/values.ts";
import { moneyFormatter, type Currency } from "../money/currency.ts";
import { chips, MAX_AMOUNT, money, type Chips, type Money } from "../money/money.ts";
import type { Save } from "./save.ts";

/** What a save does not say, and the venue does. */
export interface Locale {
  currency: Currency;
  timeZone: string;
  locale: string;
}

/** What every part of the reading of one save shares. */
export interface Context extends Locale {
  warn: (sentence: string) => void;
  warnings: ReadonlySet<string>;
  money: (major: number) => Money;
  chips: (count: number) => Chips;
  /** An amount, for a warning. */
  written: (minorUnits: number) => string;
}

export function contextOf({ Levels, Chips }: Save, locale: Locale): Context {
  const warnings = new Set<string>();
  const { code, exponent } = locale.currency;
  const stakes = [
    ...Levels.Levels.flatMap(({ SmallBlind, BigBlind, Ante }) => [SmallBlind, BigBlind, Ante]),
    ...Chips.Chips.flatMap(({ Use, Value }) => (Use ? Value : [])),
  ];
  const scale = stakes.every(Number.isInteger) ? 1 : 100;
  if (scale > 1)
    warnings.add("Its blinds or chips have decimals, so all chips are counted 100 times as large.");
  return {
    ...locale,
    warnings,
    warn: (sentence) => warnings.add(sentence),
    written: moneyFormatter(locale.currency, locale.locale),
    chips: (count) => chips(Math.min(MAX_AMOUNT, Math.round(count * scale))),
    money(major) {
      const minorUnits = toMultiple(major * 10 ** exponent, 1);
      if (Math.abs(minorUnits - major * 10 ** exponent) > 0.01)
        warnings.add(`Some amounts have more decimals than ${code}, and were rounded.`);
      return money(minorUnits);
    },
  };
}

/** Any text as one line of at most this length. */
export function oneLine(text: string, length: number): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .normalize("NFC")
    .trim()
    .slice(0, length)
    .replace(/\p{Cs}/gu, "")
    .trim();
}

export const instantOf = (ms: number): string | null => (ms > 0 ? new Date(ms).toISOString() : null);
