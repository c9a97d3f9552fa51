import { language } from "#web/features/play/index.ts";
import { fetchedWords } from "#web/platform/fetched-words.svelte.ts";
import { en } from "./en.ts";

export const words = fetchedWords(language, en, {
  da: () => import("./da.ts"),
  de: () => import("./de.ts"),
  es: () => import("./es.ts"),
  fr: () => import("./fr.ts"),
});
