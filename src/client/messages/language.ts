import type { Language } from "#domain/screens/settings.ts";

const TRANSLATED: readonly Language[] = ["da", "de", "es", "fr"];

/** Takes a language or a whole locale, and falls back to English. */
export function languageOf(locale: string): Language {
  const language = locale.split("-")[0]?.toLowerCase();
  return TRANSLATED.find((each) => each === language) ?? "en";
}
