import { catalogue } from "#web/features/play/index.ts";
import { da } from "./da.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

export const words = catalogue({ en, da, de, es, fr });
