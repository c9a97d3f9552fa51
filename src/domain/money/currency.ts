import { numberFormat } from "../intl-formats.ts";

export interface Currency {
  /** ISO 4217. */
  code: string;
  /** Decimals in an amount: 2 for euros, 0 for yen. */
  exponent: number;
}

export function currencyOf(code: string): Currency {
  const format = numberFormat("en", { style: "currency", currency: code });
  return { code, exponent: format.resolvedOptions().maximumFractionDigits ?? 2 };
}

/** Minor units as exact decimal text: 125050 is "1250.50". */
export function decimalText(minorUnits: number, exponent: number): string {
  const digits = String(Math.abs(minorUnits)).padStart(exponent + 1, "0");
  const point = digits.length - exponent;
  return `${minorUnits < 0 ? "-" : ""}${digits.slice(0, point)}${exponent > 0 ? "." : ""}${digits.slice(point)}`;
}

/** Writes amounts as the venue does, leaving the decimals off round ones. */
export function moneyFormatter({ code, exponent }: Currency, locale: string): (minorUnits: number) => string {
  const withDecimals = (digits: number): Intl.NumberFormat =>
    numberFormat(locale, {
      style: "currency",
      currency: code,
      currencyDisplay: "narrowSymbol",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  const [round, exact] = [withDecimals(0), withDecimals(exponent)];
  return (minorUnits) =>
    (minorUnits % 10 ** exponent === 0 ? round : exact).format(
      decimalText(minorUnits, exponent) as `${number}`,
    );
}
