import { decimalText } from "./currency.ts";

export type TypedAmount = { value: number } | { fault: string };

function decimalMark(locale: string): string {
  const parts = new Intl.NumberFormat(locale, { numberingSystem: "latn" }).formatToParts(1.5);
  return parts.find((part) => part.type === "decimal")?.value ?? ".";
}

/** An amount as it stands in a field: no symbol and no grouping, so it is easy to change. */
export function writeAmount(value: number, exponent: number, locale: string): string {
  const text = decimalText(value, exponent);
  return value % 10 ** exponent === 0 ? text.replace(/\..*/, "") : text.replace(".", decimalMark(locale));
}

const GROUPED = /^[1-9]\d{0,2}(?:(?:[.,]\d{2})*[.,]\d{3})+$/;

/**
 * Reads what someone typed, in the venue's locale, as whole minor units. A phone's keypad may offer only the
 * other mark, so that one counts as a decimal mark wherever it cannot be grouping: "12.50" in Denmark.
 */
export function readAmount(typed: string, exponent: number, locale: string): TypedAmount {
  const text = typed
    .normalize("NFKC")
    // Between digits a gap can only be grouping: "12 50" is not 1250.
    .replace(/(\d)[\s'’]+(?=\d)(?!\d{3}(?!\d))/g, "$1?")
    .replace(/[\s'’]/g, "")
    .replace(/^(?:[A-Z]{0,2}\p{Sc}|\p{L}{2,3}\.?|R)|(?:[\p{Sc}円元원]|\p{L}{2,3}\.?|[.,]-)$/gu, "");
  if (text === "") return { fault: "Must be filled in." };
  if (/^[-−]/.test(text)) return { fault: "Cannot be negative." };

  const own = decimalMark(locale);
  const other = own === "." ? "," : ".";
  const mark = text.includes(own) || GROUPED.test(text) ? own : other;
  const [units = "", decimals = "", ...rest] = text.split(mark);
  const isNumber =
    rest.length === 0 &&
    /\d/.test(text) &&
    /^\d*$/.test(decimals) &&
    (/^\d*$/.test(units) || GROUPED.test(units));
  if (!isNumber)
    return {
      fault: `Must be a number such as ${exponent > 0 ? `1${other}250${own}${"5".padEnd(exponent, "0")}` : "1250"}.`,
    };
  // Trailing zeros count too: "1.000" in England more likely means a thousand than one.
  if (decimals.length > exponent) {
    return { fault: exponent === 0 ? "Must be a whole number." : `Can have at most ${exponent} decimals.` };
  }
  const value = Number(units.replaceAll(other, "") + decimals.padEnd(exponent, "0"));
  return Number.isSafeInteger(value) ? { value } : { fault: "Is too large." };
}
