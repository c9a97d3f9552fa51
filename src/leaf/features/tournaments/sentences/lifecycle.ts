import type { HistoryEvent } from "#domain/tournament/history/events.ts";
import type { Created, LifecycleEvent } from "#domain/tournament/lifecycle/events.ts";
import { inWords, listed } from "#domain/words.ts";
import type { Sentences } from "./words.ts";

/** Settings whose keys do not read as the floor's words. */
const SETTING_WORDS: Partial<Record<string, string>> = {
  startsAt: "the start time",
  buyIn: "the buy-in",
  pool: "the prize pool",
  reentry: "re-entry",
  addOn: "add-ons",
  rebuy: "rebuys",
  gameType: "the game",
  denominations: "the chips",
  leagueIds: "the leagues",
  minPlayers: "the fewest players",
  maxPlayers: "the most players",
  isCountsOnly: "counts only",
};

export const lifecycleSentences: Sentences<Created | LifecycleEvent | HistoryEvent> = {
  created: ({ name }) => `Created ${name}`,
  renamed: ({ after }) => `Renamed to ${after}`,
  settingsChanged: ({ after }) =>
    `Changed ${listed(Object.keys(after).map((key) => SETTING_WORDS[key] ?? inWords(key)))}`,
  started: () => "Started the tournament",
  completed: ({ outcome: { results } }, say) => {
    const winners = results.filter(({ place }) => place === 1);
    if (winners.length > 1) return `${winners.length} players win a seat`;
    return results[0] ? `${say.name(results[0].entryId)} wins` : "The tournament is over";
  },
  reopened: () => "Reopened the tournament",
  correctionsDone: () => "Finished the corrections",
  cancelled: () => "Cancelled the tournament and gave every sale back",
  historyRecorded: () => "Imported its results",
  historyWithdrawn: () => "Undid its import",
};
