// The words that TVs show, and that phones share with them. Numbers, money and times arrive already written.
import type { Language } from "#domain/screens/settings.ts";
import { da } from "./da/index.ts";
import { de } from "./de/index.ts";
import { en } from "./en/index.ts";
import { es } from "./es/index.ts";
import { fr } from "./fr/index.ts";

export type Messages = typeof en;

const catalogues: Record<Language, Messages> = { en, da, de, es, fr };

/** Takes a language or a whole locale, and falls back to English. */
export function languageOf(locale: string): Language {
  const language = locale.split("-")[0]?.toLowerCase();
  return (Object.keys(catalogues) as Language[]).find((each) => each === language) ?? "en";
}

export function messagesIn(locale: string): Messages {
  return catalogues[languageOf(locale)];
}
