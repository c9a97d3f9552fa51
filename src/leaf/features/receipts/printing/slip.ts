import { correctionWords, hasTender, receiptKinds, tenderNames, type SlipView } from "#contract/receipts.ts";
import type { VenueView } from "#contract/venue.ts";
import { decimalText, moneyFormatter, type Currency } from "#domain/money/currency.ts";
import type { Printer } from "../tables.ts";
import { printable } from "./text.ts";

export type Row = [label: string, value: string];

/** A receipt as it is laid out on paper. */
export interface Slip {
  heading: string[];
  /** In large type. */
  headline: string[];
  lines: Row[];
  total: Row;
  facts: Row[];
  /** What claims the player's profile. */
  pin?: string | null;
  foot: string[];
}

/** The venue's way with numbers, in the only digits that a printer has. */
const localeOf = ({ locale }: VenueView): string =>
  new Intl.Locale(locale, { numberingSystem: "latn" }).toString();

function timeOf(at: string | number, venue: VenueView): string {
  const style = { dateStyle: "short", timeStyle: "short", timeZone: venue.timeZone } as const;
  return new Date(at).toLocaleString(localeOf(venue), style);
}

/** A currency whose sign the printer lacks goes by its code. */
function amountWriter(currency: Currency, locale: string): (amount: number) => string {
  const withSign = moneyFormatter(currency, locale);
  if (!printable(withSign(1)).includes("?")) return withSign;
  const digits = { minimumFractionDigits: currency.exponent, maximumFractionDigits: currency.exponent };
  const withCode = new Intl.NumberFormat(locale, {
    style: "currency",
    currency: currency.code,
    currencyDisplay: "code",
    ...digits,
  });
  return (amount) => withCode.format(decimalText(amount, currency.exponent) as `${number}`);
}

export function receiptSlip(receipt: SlipView, venue: VenueView, isCopy: boolean): Slip {
  const { seat, alternateNumber, chips, bountyChips } = receipt;
  const locale = localeOf(venue);
  const money = amountWriter(receipt.currency, locale);
  const counts = Object.entries({ Chips: chips, "Bounty chips": bountyChips }).filter(
    ([, count]) => count !== 0,
  );
  return {
    heading: [...(isCopy ? ["*** COPY ***"] : []), venue.name, receipt.tournamentName],
    headline: [
      receipt.playerName,
      ...(seat ? [`${seat.tableName}, seat ${seat.number}`] : []),
      ...(alternateNumber ? [`Alternate ${alternateNumber}`] : []),
    ],
    lines: receipt.lines.map(({ label, amount }) => [label, amount === 0 ? "" : money(amount)]),
    total: [receiptKinds[receipt.kind], money(receipt.amount)],
    facts: [
      ...(hasTender(receipt) ? [["Tender", tenderNames[receipt.tender]] satisfies Row] : []),
      ...counts.map(([label, count]): Row => [label, count.toLocaleString(locale)]),
    ],
    pin: receipt.pin,
    foot: [
      `No. ${receipt.number}`,
      correctionWords(receipt),
      timeOf(receipt.at, venue),
      receipt.operatorName,
    ].filter((line) => line !== null),
  };
}

export function testSlip({ name, host, port, paperWidthMm }: Printer, venue: VenueView, atMs: number): Slip {
  return {
    heading: [venue.name, name],
    headline: ["Test print"],
    lines: [
      ["Address", host],
      ["Port", String(port)],
      ["Paper", `${paperWidthMm} mm`],
    ],
    total: ["An amount", amountWriter(venue.currency, localeOf(venue))(125_050)],
    facts: [["Letters", "åéñøüßłš"]],
    foot: [timeOf(atMs, venue)],
  };
}
