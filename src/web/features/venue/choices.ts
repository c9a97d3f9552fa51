import type { Option } from "#web/ui/index.ts";

/** Locales that differ in how they write money and time, each with its country's currency. */
const LOCALES: Record<string, string> = {
  ...{
    "en-GB": "GBP",
    "en-US": "USD",
    "en-IE": "EUR",
    "en-CA": "CAD",
    "en-AU": "AUD",
    "en-NZ": "NZD",
    "en-IN": "INR",
    "en-ZA": "ZAR",
  },
  ...{
    "da-DK": "DKK",
    "sv-SE": "SEK",
    "nb-NO": "NOK",
    "fi-FI": "EUR",
    "is-IS": "ISK",
    "de-DE": "EUR",
    "de-AT": "EUR",
    "de-CH": "CHF",
  },
  ...{
    "nl-NL": "EUR",
    "fr-FR": "EUR",
    "fr-CA": "CAD",
    "es-ES": "EUR",
    "es-MX": "MXN",
    "it-IT": "EUR",
    "pt-PT": "EUR",
    "pt-BR": "BRL",
  },
  ...{
    "pl-PL": "PLN",
    "cs-CZ": "CZK",
    "hu-HU": "HUF",
    "ro-RO": "RON",
    "el-GR": "EUR",
    "tr-TR": "TRY",
    "uk-UA": "UAH",
  },
  ...{ "ja-JP": "JPY", "ko-KR": "KRW", "zh-TW": "TWD", "vi-VN": "VND" },
};

/** A first guess from the director's own phone. */
export function guessVenue(): { locale: string; currency: string; timeZone: string } {
  const { language, region } = new Intl.Locale(navigator.language).maximize();
  const locale = `${language}-${region ?? ""}`;
  return {
    locale: locale in LOCALES ? locale : "en-GB",
    currency: LOCALES[locale] ?? "EUR",
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
}

function optionsOf(values: string[], chosen: string, labelOf: (value: string) => string): Option<string>[] {
  return [...new Set([...values, chosen])]
    .map((value) => ({ value, label: labelOf(value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export function localeOptions(chosen: string): Option<string>[] {
  const names = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });
  return optionsOf(Object.keys(LOCALES), chosen, (locale) => names.of(locale) ?? locale);
}

export function currencyOptions(chosen: string): Option<string>[] {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  return optionsOf(
    Intl.supportedValuesOf("currency"),
    chosen,
    (code) => `${code} · ${names.of(code) ?? code}`,
  );
}

export function timeZoneOptions(chosen: string): Option<string>[] {
  return optionsOf(Intl.supportedValuesOf("timeZone"), chosen, (zone) => zone.replaceAll("_", " "));
}
