import { messagesIn, type Messages } from "#client/messages/index.ts";
import { da } from "./da.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { catalogue, language } from "./language.svelte.ts";

/** The phone's own words. */
export const words = catalogue({ en, da, de, es, fr });

/** The words that it shares with the TVs. */
export const messages = {
  get current(): Messages {
    return messagesIn(language.current);
  },
};
