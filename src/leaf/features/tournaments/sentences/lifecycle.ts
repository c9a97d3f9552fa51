import type { HistoryEvent } from "#domain/tournament/history/events.ts";
import type { Created, LifecycleEvent } from "#domain/tournament/lifecycle/events.ts";
import { inWords, listed } from "#domain/words.ts";
import type { Sentences } from "./words.ts";

export const lifecycleSentences: Sentences<Created | LifecycleEvent | HistoryEvent> = {
  created: ({ name }) => `Created ${name}`,
  renamed: ({ after }) => `Renamed to ${after}`,
  settingsChanged: ({ after }) => `Changed ${listed(Object.keys(after).map(inWords))}`,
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
