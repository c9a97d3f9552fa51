// The words that TVs show, and that phones share with them. Numbers, money and times arrive already written.
import type { Language } from "#domain/screens/settings.ts";
import { da } from "./da/index.ts";
import { de } from "./de/index.ts";
import { en } from "./en/index.ts";
import { es } from "./es/index.ts";
import { fr } from "./fr/index.ts";
import { languageOf } from "./language.ts";

export type Messages = typeof en;

const catalogues: Record<Language, Messages> = { en, da, de, es, fr };

export function messagesIn(locale: string): Messages {
  return catalogues[languageOf(locale)];
}
