// The words that TVs show, and that phones share with them. Numbers, money and times arrive already written.
import type { Language } from "#domain/screens/settings.ts";
import { en } from "./en/index.ts";

export type Messages = typeof en;

// A phone fetches one translation, and not all four.
const loaders: Record<Language, () => Promise<Messages>> = {
  en: () => Promise.resolve(en),
  da: async () => (await import("./da/index.ts")).da,
  de: async () => (await import("./de/index.ts")).de,
  es: async () => (await import("./es/index.ts")).es,
  fr: async () => (await import("./fr/index.ts")).fr,
};

const fetched = new Map<Language, Messages>();

export async function fetchMessages(language: Language): Promise<void> {
  fetched.set(language, await loaders[language]());
}

/** English, until the language has been fetched. */
export function messagesIn(language: Language): Messages {
  return fetched.get(language) ?? en;
}
