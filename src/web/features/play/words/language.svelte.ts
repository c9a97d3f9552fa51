import { createFormats, type Formats } from "#client/formats.ts";
import type { VenueView } from "#contract/venue.ts";
import type { Language } from "#domain/screens/settings.ts";
import { stored } from "#web/platform/stored.svelte.ts";
import { venue } from "../venue/topics.ts";

/** Each in its own words, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  da: "Dansk",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
};

const choice = stored<string | null>("play.language", null);

function languageOf(locale: string | null): Language | undefined {
  return (Object.keys(LANGUAGE_NAMES) as Language[]).find((each) => each === locale?.split("-")[0]);
}

// Some systems give tags such as en-US@posix, which Intl refuses.
const phoneLocales = navigator.languages.map((tag) => tag.replace(/[^a-z\d-].*/i, ""));
const locales = $derived([...phoneLocales, venue.current?.locale ?? "en"]);
const current = $derived([choice.current, ...locales].map(languageOf).find(Boolean) ?? "en");
const locale = $derived(locales.find((each) => languageOf(each) === current) ?? current);

/** The player's choice, else the phone's language, else the venue's. */
export const language = {
  get current() {
    return current;
  },
  set current(next: Language) {
    choice.current = next;
  },
  /** With its region, for numbers and dates. */
  get locale() {
    return locale;
  },
};

/** A feature's words in the phone's language. A translation that lacks one of the English words fails the type check. */
export function catalogue<Words>(all: { en: Words } & Record<Exclude<Language, "en">, NoInfer<Words>>): {
  readonly current: Words;
} {
  return {
    get current() {
      return all[current];
    },
  };
}

/** Numbers, money and times in the phone's language. The currency and time zone default to the venue's. */
export function formatsOf(of: { currency?: VenueView["currency"]; timeZone?: string } = {}): Formats {
  return createFormats(
    locale,
    of.timeZone ?? venue.current?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    of.currency ?? venue.current?.currency ?? { code: "EUR", exponent: 2 },
  );
}
