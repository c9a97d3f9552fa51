import type { EntryView } from "#contract/entries.ts";
import { groupBy } from "#domain/lists.ts";
import { listed } from "#domain/words.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";

/** As typed, by entry. */
export type Stacks = Record<string, number | null>;

/** Someone whose place hangs on their stack, since another went out at their table on the same hand. */
export interface Rival {
  entryId: string;
  name: string;
  tableId: string | undefined;
  /** Set when they are already recorded as out, earlier in this hand-for-hand deal. */
  recorded?: { actionId: string; stack: number | null };
}

export function rivalsOf(
  { floor, entries, view }: OpenTournament,
  drafts: readonly { entry: EntryView; doesRebuy?: boolean }[],
): Rival[] {
  const { rounds } = view.format;
  // Before the final, all who go out in a round share a place.
  if (rounds && rounds.current < rounds.items.length) return [];
  const going = drafts
    .filter(({ doesRebuy }) => !doesRebuy)
    .map(({ entry }): Rival => ({ entryId: entry.id, name: entry.name, tableId: entry.seat?.tableId }));
  const gone = (floor.handForHand?.busts ?? [])
    .filter(({ entryId, didRebuy }) => !didRebuy && !going.some((each) => each.entryId === entryId))
    .filter(({ tableId }) => going.some((each) => each.tableId === tableId))
    .map(({ entryId, tableId, actionId, stack }): Rival => {
      const name = entries.data?.find(({ id }) => id === entryId)?.name ?? "The earlier bust";
      return { entryId, name, tableId, recorded: { actionId, stack } };
    });
  return [...groupBy([...going, ...gone], ({ tableId }) => tableId).values()]
    .filter((table) => table.length > 1)
    .flat();
}

export function stackOf({ entryId, recorded }: Rival, stacks: Stacks): number | null {
  return stacks[entryId] === undefined ? (recorded?.stack ?? null) : stacks[entryId];
}

/** One stack left out would make the whole table tie, which whoever typed the others cannot have meant. */
export function requireAllOrNone(rivals: readonly Rival[], stacks: Stacks): void {
  for (const table of groupBy(rivals, ({ tableId }) => tableId).values()) {
    const missing = table.filter((rival) => stackOf(rival, stacks) === null).map(({ name }) => name);
    if (missing.length > 0 && missing.length < table.length)
      throw new Error(`Give a stack for ${listed(missing)} too, or clear them all for a tie.`);
  }
}

/** Done before the new bust is sent: should that fail, a stack alone has changed nobody's place. */
export async function amendEarlierStacks(
  { id, floor }: OpenTournament,
  rivals: readonly Rival[],
  stacks: Stacks,
): Promise<void> {
  const changed = rivals.filter((rival) => rival.recorded && rival.recorded.stack !== stackOf(rival, stacks));
  const isChanged = (entryId: string): boolean => changed.some((rival) => rival.entryId === entryId);
  for (const [actionId, hand] of groupBy(floor.handForHand?.busts ?? [], (bust) => bust.actionId)) {
    if (!hand.some(({ entryId }) => isChanged(entryId))) continue;
    const busts = hand.map(({ entryId, by, stack }) => ({
      entryId,
      by: [...by],
      stack: (isChanged(entryId) ? stacks[entryId] : stack) ?? undefined,
    }));
    await api.call("PUT /tournaments/{id}/busts/{actionId}", {
      id,
      actionId,
      body: { busts, reason: "Another went out at that table on the same hand" },
    });
  }
}
