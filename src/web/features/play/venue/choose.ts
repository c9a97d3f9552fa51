import type { ViewOf } from "#contract/index.ts";

type Listed = ViewOf<"tournaments">["items"][number];

interface Hints {
  /** The player's own choice. */
  chosenId?: string | undefined;
  shownId?: string | undefined;
  /** Of those that have not begun, the one that is due first. */
  dueId?: () => string | undefined;
}

/** The tournament that a phone follows. `items` come oldest first, so a main event comes before its side events. */
export function chooseTournament(
  items: readonly Listed[],
  { chosenId, shownId, dueId }: Hints,
): string | undefined {
  if (items.some(({ id }) => id === chosenId)) return chosenId;
  const at = (stage: Listed["stage"]): Listed[] => items.filter((item) => item.stage === stage);
  const shown = items.find(({ id }) => id === shownId);
  const playing = shown?.stage === "playing" ? shown : at("playing")[0];
  if (playing) return playing.id;
  // Whoever followed it to the end should see how it ended.
  if (shown?.stage === "completed") return shown.id;
  const waiting = at("registration");
  if (waiting.length > 1) return dueId?.() ?? waiting[0]?.id;
  const ended = at("completed").sort((a, b) => (a.finishedAt ?? "").localeCompare(b.finishedAt ?? ""));
  return (waiting[0] ?? shown ?? ended.pop())?.id;
}
