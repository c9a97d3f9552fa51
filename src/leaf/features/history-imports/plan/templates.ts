import type { HistoryChoices } from "#contract/history.ts";
import { IMPORT_LIMITS } from "#domain/history/limits.ts";
import { groupBy } from "#domain/lists.ts";
import { fold } from "#domain/words.ts";
import type { House } from "../house.ts";
import { linkedId } from "../links.ts";
import type { PlannedNight } from "./nights.ts";

export interface PlannedTemplate {
  key: string;
  name: string;
  isIncluded: boolean;
  nights: number;
  /** The last night that was played this way. */
  latest: PlannedNight;
}

/** "Thursday league 2023-04-13 #7" is one of the "Thursday league" nights. */
function stemOf(title: string): string {
  const stem = title
    .replace(/\d{1,4}[-./]\d{1,2}[-./]\d{1,4}|\b(19|20)\d\d(\d{4})?\b|#\d+/g, "")
    .replace(/([\s\-–:,()]|(?<=[\s-])\d{1,2})+$|^[\s\-–:,()]+/g, "")
    .replace(/\s+/g, " ");
  return (stem || "Imported")
    .slice(0, 70)
    .replace(/\p{Cs}$/u, "")
    .trim();
}

/** One for each way of playing: its levels and prices. The most recent come first. */
export function planTemplates(
  house: House,
  nights: PlannedNight[],
  choices: HistoryChoices,
): PlannedTemplate[] {
  const taken = new Set(house.library.list("template").map(({ name }) => fold(name)));
  const newestFirst = nights.filter(({ reading }) => reading.kind === "save").reverse();
  return [...groupBy(newestFirst, ({ head }) => head.setup)]
    .filter(([key]) => linkedId(house, "template", key) === undefined)
    .map(([key, alike], index) => {
      const latest = alike[0] as PlannedNight;
      const stem = stemOf(latest.head.name);
      let name = stem;
      for (let number = 2; taken.has(fold(name)); number++) name = `${stem} ${number}`;
      taken.add(fold(name));
      const chosen = choices.templates[key];
      const isIncluded = chosen === undefined ? index < IMPORT_LIMITS.usualTemplates : chosen !== null;
      return { key, latest, isIncluded, name: chosen ?? name, nights: alike.length };
    });
}
