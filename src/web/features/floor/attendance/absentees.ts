import type { EntryView } from "#contract/entries.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";

/** The longest absent first. */
export function absenteesOf({ entries, isOver }: OpenTournament): EntryView[] {
  return (isOver ? [] : (entries.data ?? []))
    .filter(({ absentSince }) => absentSince !== null)
    .sort((a, b) => Date.parse(a.absentSince ?? "") - Date.parse(b.absentSince ?? ""));
}

export async function mark({ id }: OpenTournament, entry: EntryView, isAbsent: boolean): Promise<void> {
  await api.call("PUT /tournaments/{id}/entries/{entryId}/attendance", {
    id,
    entryId: entry.id,
    body: { isAbsent },
  });
}
