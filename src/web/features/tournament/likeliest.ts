import type { ViewOf } from "#contract/index.ts";

type Listed = Pick<ViewOf<"tournaments">["items"][number], "id" | "stage" | "finishedAt">;

/** The tournament that a device opens on. `items` are oldest first, and `lastId` is the one that it showed. */
export function likeliest(items: readonly Listed[], lastId: string | null): string | undefined {
  const last = items.find(({ id }) => id === lastId);
  if (last?.stage === "playing" || last?.stage === "registration") return last.id;
  // A main event is made before its satellites, and ends after them.
  const finished = items
    .filter(({ stage }) => stage === "completed")
    .sort((a, b) => Date.parse(a.finishedAt ?? "") - Date.parse(b.finishedAt ?? ""));
  return (
    items.findLast(({ stage }) => stage === "playing") ??
    items.findLast(({ stage }) => stage === "registration") ??
    finished.at(-1)
  )?.id;
}
