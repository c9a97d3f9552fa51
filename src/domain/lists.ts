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

/** A copy of the list with one item changed. Recent items change most, so it looks from the end. */
export function patchById<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  change: Partial<Item> | ((item: Item) => Partial<Item>),
): readonly Item[] {
  const index = items.findLastIndex((item) => item.id === id);
  const item = items[index];
  if (!item) return items;
  return items.with(index, { ...item, ...(typeof change === "function" ? change(item) : change) });
}

/** `from`, `from + 1`, ... `to`. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
}
