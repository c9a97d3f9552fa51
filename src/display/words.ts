// A TV has English inside, and fetches only the other language that it speaks. It keeps what it has fetched.
import { useLayoutEffect, useRef } from "preact/hooks";
import { en } from "#client/messages/en/index.ts";
import type { Messages } from "#client/messages/index.ts";
import { languageOf } from "#client/messages/language.ts";
import { createStore } from "#client/store.ts";
import type { Language } from "#domain/screens/settings.ts";
import { useStore } from "./hooks.ts";

const RETRY_MS = 3000;

/** The address of each translation's script, which the build fills in. */
declare const TRANSLATIONS: Record<Language, string>;
/** What the script that ran last has left. */
declare const feltWords: Partial<Record<Language, Messages>>;

interface Words {
  language: Language;
  messages: Messages;
}

const catalogues = createStore<typeof feltWords>({ en });
const asked = new Set<Language>(["en"]);

function fetchWords(language: Language): void {
  const script = document.head.appendChild(document.createElement("script"));
  script.onload = () => catalogues.set({ ...catalogues.get(), ...feltWords });
  script.onerror = () => {
    script.remove();
    setTimeout(() => fetchWords(language), RETRY_MS);
  };
  script.src = TRANSLATIONS[language];
}

/** The words for a locale. Until they arrive, those that were showing stay. */
export function useWords(locale: string): Words {
  const language = languageOf(locale);
  const messages = useStore(catalogues)[language];
  const shown = useRef<Words>({ language: "en", messages: en });
  if (messages) shown.current = { language, messages };
  useLayoutEffect(() => {
    if (!asked.has(language)) fetchWords(language);
    asked.add(language);
  }, [language]);
  return shown.current;
}
