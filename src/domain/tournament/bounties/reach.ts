// A bounty travels only along knockouts, so a command can change only those of the entries that it is linked to.
import { differences } from "../../indexes.ts";
import { findById } from "../../lists.ts";
import { byNumber } from "../entries/census.ts";
import { entryIdsIn, handsOf, inOrderOf, salesOf } from "../entries/involvement.ts";
import type { Hand, Tournament } from "../state.ts";

export type Play = Pick<Tournament, "entries" | "sales" | "hands">;

/** What was last compared with its knockouts. Every entry agreed with them, but for those that are named. */
export interface Compared extends Play {
  differing: readonly string[];
}

function touchedSince(before: Compared, after: Play): string[] {
  const changed = <Item>(was: readonly Item[], is: readonly Item[]): Item[] => {
    const { gone, come } = differences(was, is);
    return [...gone, ...come];
  };
  return [
    ...before.differing,
    ...changed(before.entries, after.entries).map(({ id }) => id),
    ...changed(before.sales, after.sales).map(({ entryId }) => entryId),
    ...changed(before.hands, after.hands).flatMap(entryIdsIn),
  ];
}

/** The part of the play whose bounties may no longer agree. No knockout links it to the rest. */
export function reachedSince(before: Compared, play: Play): Play {
  const entryIds = new Set(touchedSince(before, play));
  const hands = new Set<Hand>();
  // A set's loop goes on to what is added to it.
  for (const entryId of entryIds) {
    for (const hand of handsOf(play, entryId)) {
      if (!hands.has(hand)) for (const other of entryIdsIn(hand)) entryIds.add(other);
      hands.add(hand);
    }
  }
  return {
    entries: [...entryIds].flatMap((id) => findById(play.entries, id) ?? []).sort(byNumber),
    sales: [...entryIds].flatMap((id) => salesOf(play, id)),
    hands: inOrderOf(play.hands, hands),
  };
}
