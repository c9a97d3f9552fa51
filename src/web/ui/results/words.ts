import type { Currency } from "#domain/money/currency.ts";
import { formatMoney, formatNumber } from "#web/platform/format.ts";
import type { Tone } from "../index.ts";

export function signedMoney(amount: number, currency: Currency): string {
  return `${amount > 0 ? "+" : amount < 0 ? "−" : ""}${formatMoney(Math.abs(amount), currency)}`;
}

export const netTone = (net: number): Tone => (net > 0 ? "success" : net < 0 ? "danger" : "neutral");

export const percent = (share: number): string => formatNumber(share, { style: "percent" }).replace("-", "−");
