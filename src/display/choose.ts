import type { ViewOf } from "#contract/index.ts";

type Listed = ViewOf<"tournaments">["items"][number];

/** What a screen shows when its address names no tournament. `items` come oldest first. */
export function chooseTournament(items: readonly Listed[], shownId?: string): string | undefined {
  const newest = (stage: Listed["stage"]): Listed | undefined =>
    items.filter((item) => item.stage === stage).pop();
  const shown = items.find((item) => item.id === shownId);
  // A side event that starts must not take the main event off the walls.
  if (shown?.stage === "playing") return shown.id;
  const lastToEnd = items
    .filter((item) => item.stage === "completed")
    .sort((a, b) => ((a.finishedAt ?? "") > (b.finishedAt ?? "") ? 1 : -1))
    .pop();
  // If the one on screen has just ended, the room should see how.
  return (newest("playing") ?? newest("registration") ?? shown ?? lastToEnd)?.id;
}
