import type { VenueView } from "#contract/venue.ts";

export interface Formats {
  number: (value: number) => string;
  /** 1.5M for 1,500,000. It never rounds: what has no exact short form stays long. */
  short: (value: number) => string;
  money: (minorUnits: number) => string;
  time: (wallMs: number) => string;
  date: (wallMs: number) => string;
}

/** An old TV throws on options and time zones that are newer than it is. */
function orElse<Value>(modern: () => Value, plain: () => Value): Value {
  try {
    return modern();
  } catch {
    return plain();
  }
}

export function createFormats(locale: string, timeZone: string, currency: VenueView["currency"]): Formats {
  const numbers = new Intl.NumberFormat(locale);

  function moneyFormat(digits: number): Intl.NumberFormat {
    const options: Intl.NumberFormatOptions = {
      style: "currency",
      currency: currency.code,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    };
    return orElse(
      () => new Intl.NumberFormat(locale, { ...options, currencyDisplay: "narrowSymbol" }),
      () => new Intl.NumberFormat(locale, options),
    );
  }

  function dateFormat(options: Intl.DateTimeFormatOptions): (wallMs: number) => string {
    const format = orElse(
      () => new Intl.DateTimeFormat(locale, { ...options, timeZone }),
      () => new Intl.DateTimeFormat(locale, options),
    );
    return (wallMs) => format.format(wallMs);
  }

  const { hour12 } = new Intl.DateTimeFormat(locale, { hour: "numeric" }).resolvedOptions();
  const round = moneyFormat(0);
  const exact = moneyFormat(currency.exponent);
  const unit = Math.pow(10, currency.exponent);

  return {
    number: (value) => numbers.format(value),
    short(value) {
      if (value >= 1e6 && value % 1e4 === 0) return `${numbers.format(value / 1e6)}M`;
      if (value >= 1e4 && value < 1e6 && value % 100 === 0) return `${numbers.format(value / 1e3)}K`;
      return numbers.format(value);
    },
    money: (minorUnits) => (minorUnits % unit === 0 ? round : exact).format(minorUnits / unit),
    time: dateFormat({ hour: hour12 ? "numeric" : "2-digit", minute: "2-digit" }),
    date: dateFormat({ weekday: "long", day: "numeric", month: "long" }),
  };
}
