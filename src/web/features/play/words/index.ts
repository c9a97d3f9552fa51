import { da } from "./da.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { catalogue } from "./language.svelte.ts";

/** The phone's own words. */
export const words = catalogue({ en, da, de, es, fr });
