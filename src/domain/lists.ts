import { carried, indexed } from "./indexes.ts";

export function sumOf<Item>(items: Iterable<Item>, amountOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

interface Identified {
  id: string;
}

type Patch<Item> = Partial<Item> | ((item: Item) => Partial<Item>);

const byId = indexed(
  () => new Map<string, Identified>(),
  (items, item: Identified, sign) => (sign > 0 ? items.set(item.id, item) : items.delete(item.id)),
);

/** Below this, looking through a list is quicker than indexing it. */
const SHORT_LIST = 32;

export function findById<Item extends Identified>(items: readonly Item[], id: string): Item | undefined {
  if (items.length < SHORT_LIST) return items.find((item) => item.id === id);
  return byId(items).get(id) as Item | undefined;
}

/** One copy of the list, with some items changed. */
export function patchEach<Item extends Identified>(
  items: readonly Item[],
  patches: Iterable<readonly [id: string, patch: Patch<NoInfer<Item>>]>,
): readonly Item[] {
  const patched = new Map<Item, Item>();
  for (const [id, patch] of patches) {
    const found = findById(items, id);
    if (!found) continue;
    const item = patched.get(found) ?? found;
    patched.set(found, { ...item, ...(typeof patch === "function" ? patch(item) : patch) });
  }
  if (patched.size === 0) return items;
  const copy = items.slice();
  for (const [before, after] of patched) copy[items.indexOf(before)] = after;
  return carried(items, copy, { gone: [...patched.keys()], come: [...patched.values()] });
}

export function patchById<Item extends Identified>(
  items: readonly Item[],
  id: string,
  patch: Patch<Item>,
): readonly Item[] {
  return patchEach(items, [[id, patch]]);
}

export function withItem<Item extends object>(
  items: readonly Item[],
  item: NoInfer<Item>,
  index = items.length,
): readonly Item[] {
  return carried(items, items.toSpliced(index, 0, item), { gone: [], come: [item] });
}

/** Each of `gone` must be in the list. */
export function without<Item extends object>(items: readonly Item[], gone: readonly Item[]): readonly Item[] {
  return gone.reduce(
    (all, item) => carried(all, all.toSpliced(all.indexOf(item), 1), { gone: [item], come: [] }),
    items,
  );
}

/** `from`, `from + 1`, ... `to`. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
}
