import type { Level, Settings } from "./shapes.ts";
import { allOf, settingsOf } from "./templates.ts";

interface Builtins {
  readonly templates: { name: string; description: string; settings: Settings }[];
  readonly blindStructures: { name: string; levels: Level[] }[];
  readonly chipSets: { name: string; denominations: Settings["denominations"] }[];
}

const ONE_EURO = 100;

/** What every venue starts with. Each reading gives a copy of your own. */
export const builtins: Builtins = {
  get templates() {
    return allOf("template").map((template) => ({
      name: template.name,
      description: template.description,
      settings: settingsOf(template, ONE_EURO),
    }));
  },
  get blindStructures() {
    return allOf("blindStructure").map(({ name, levels }) => ({ name, levels }));
  },
  get chipSets() {
    return allOf("chipSet");
  },
};
