// The sales and hands that an entry or an action has a part in.
import { grouped } from "../../indexes.ts";
import type { Hand, Sale, Tournament } from "../state.ts";

export function entryIdsIn({ busts }: Hand): string[] {
  return busts.flatMap(({ entryId, by }) => [entryId, ...by]);
}

const salesByEntry = grouped(({ entryId }: Sale) => [entryId]);
const handsByEntry = grouped(entryIdsIn);

/** In no order. */
export function salesOf({ sales }: Pick<Tournament, "sales">, entryId: string): readonly Sale[] {
  return salesByEntry(sales, entryId);
}

/** Where it went out, or knocked someone out, in no order. */
export function handsOf({ hands }: Pick<Tournament, "hands">, entryId: string): readonly Hand[] {
  return handsByEntry(hands, entryId);
}

/** Puts some items of a list into its order. */
export function inOrderOf<Item>(list: readonly Item[], some: Iterable<Item>): Item[] {
  const wanted = new Set(some);
  // Looking for one item is many times quicker than asking a set about each.
  if (wanted.size > 32) return list.filter((item) => wanted.has(item));
  return Array.from(wanted, (item) => list.indexOf(item))
    .sort((a, b) => a - b)
    .map((at) => list[at] as Item);
}

const byAction = grouped(({ actionId }: { actionId: string }) => [actionId]);

/** What one action added to a list, in order. */
export function madeBy<Item extends { actionId: string }>(list: readonly Item[], actionId: string): Item[] {
  return inOrderOf(list, byAction(list, actionId) as readonly Item[]);
}
