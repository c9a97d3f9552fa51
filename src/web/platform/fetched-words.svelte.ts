import type { Language } from "#domain/screens/settings.ts";

type Translation = Exclude<Language, "en">;

/** Words of which a phone fetches its own translation alone. It is English until that comes, or if it cannot. */
export function fetchedWords<Words>(
  language: { readonly current: Language },
  en: Words,
  loaders: { [Each in Translation]: () => Promise<Record<Each, NoInfer<Words>>> },
): { readonly current: Words } {
  let fetched = $state.raw<Partial<Record<Language, Words>>>({});
  const asked: Partial<Record<Language, Promise<unknown>>> = {};

  function wordsIn(wanted: Language): Words {
    if (wanted === "en") return en;
    asked[wanted] ??= loaders[wanted]().then(
      (module) => (fetched = { ...fetched, ...module }),
      () => (asked[wanted] = undefined),
    );
    return fetched[wanted] ?? en;
  }

  // The tab bar loads each page ahead of time, for when the Wi-Fi drops.
  wordsIn(language.current);
  return {
    get current() {
      return wordsIn(language.current);
    },
  };
}
