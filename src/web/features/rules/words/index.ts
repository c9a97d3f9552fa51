import type { Language } from "#domain/screens/settings.ts";
import { language } from "#web/features/play/index.ts";
import { en } from "./en.ts";

// These are the phone's longest texts, so it fetches one translation and not all four.
const loaders: Record<Language, () => Promise<typeof en>> = {
  en: () => Promise.resolve(en),
  da: async () => (await import("./da.ts")).da,
  de: async () => (await import("./de.ts")).de,
  es: async () => (await import("./es.ts")).es,
  fr: async () => (await import("./fr.ts")).fr,
};

/** In English, if the translation cannot be fetched. */
export function rulesIn(wanted: Language): Promise<typeof en> {
  return loaders[wanted]().catch(() => en);
}

// The tab bar loads this page ahead of time, for when the Wi-Fi drops.
void rulesIn(language.current);
