// Sums and look-ups over long lists, at a cost that follows what changed and not the length.
//
// A list is never changed, and its next version shares nearly all of its items. So an index remembers the version
// that it last saw, compares the two by identity, and counts out what went and in what came. That is right for any
// two lists, so a preview or a rollback needs no care: the past only decides how long an answer takes.

export interface Differences<Item> {
  gone: Item[];
  come: Item[];
}

/** Without these, the two hold the same items in the same order. */
export function differences<Item>(before: readonly Item[], after: readonly Item[]): Differences<Item> {
  const found: Differences<Item> = { gone: [], come: [] };
  if (before === after) return found;
  let [endBefore, endAfter] = [before.length, after.length];
  // Something may have been taken out of the middle, or put in there.
  while (endBefore > 0 && endAfter > 0 && before[endBefore - 1] === after[endAfter - 1]) {
    endBefore--;
    endAfter--;
  }
  const shared = Math.min(endBefore, endAfter);
  for (let at = 0; at < shared; at++) {
    if (before[at] === after[at]) continue;
    found.gone.push(before[at] as Item);
    found.come.push(after[at] as Item);
  }
  for (let at = shared; at < endBefore; at++) found.gone.push(before[at] as Item);
  for (let at = shared; at < endAfter; at++) found.come.push(after[at] as Item);
  return found;
}

type Count<Item, Value> = (value: Value, item: Item, sign: 1 | -1) => void;

/** The versions of one list share their indexes, which stand at the version last asked about. */
interface Lineage {
  list: readonly object[];
  values: Map<Count<never, never>, unknown>;
}

/** A version is recognised by any of its first few items, so indexes last as long as those do and no longer. */
const lineages = new WeakMap<object, Lineage>();
const ITEMS_RECOGNISED = 3;

function knownLineageOf(list: readonly object[]): Lineage | undefined {
  let lineage: Lineage | undefined;
  for (let at = 0; !lineage && at < Math.min(ITEMS_RECOGNISED, list.length); at++)
    lineage = lineages.get(list[at] as object);
  return lineage;
}

function advance(lineage: Lineage, list: readonly object[], { gone, come }: Differences<object>): void {
  if (gone.length > list.length / 2) lineage.values.clear();
  for (const [count, value] of lineage.values) {
    for (const item of gone) count(value as never, item as never, -1);
    for (const item of come) count(value as never, item as never, 1);
  }
  lineage.list = list;
  for (const item of list.slice(0, ITEMS_RECOGNISED)) lineages.set(item, lineage);
}

function lineageOf(list: readonly object[]): Lineage {
  const known = knownLineageOf(list);
  if (known?.list === list) return known;
  const lineage = known ?? { list, values: new Map() };
  advance(lineage, list, differences(lineage.list, list));
  return lineage;
}

/** Whoever makes a list from another may say what differs, which saves comparing them. Returns the new one. */
export function carried<Item extends object>(
  before: readonly Item[],
  after: readonly Item[],
  changes: Differences<Item>,
): readonly Item[] {
  const lineage = knownLineageOf(before);
  if (lineage?.list === before) advance(lineage, after, changes);
  return after;
}

/**
 * `count` takes an item into a value or out of it, in any order, and never throws. The value is good only until
 * another version of the list is asked about: read it at once, and hand out copies.
 */
export function indexed<Item extends object, Value>(
  empty: () => Value,
  count: Count<Item, Value>,
): (list: readonly Item[]) => Value {
  return (list) => {
    if (list.length === 0) return empty();
    const { values } = lineageOf(list);
    if (!values.has(count)) {
      const value = empty();
      for (const item of list) count(value, item, 1);
      values.set(count, value);
    }
    return values.get(count) as Value;
  };
}

/** For whole numbers, whose sum does not depend on their order. */
export function summed<Item extends object>(
  amountOf: (item: Item) => number,
): (list: readonly Item[]) => number {
  const index = indexed(
    () => ({ sum: 0 }),
    (value, item: Item, sign) => (value.sum += sign * amountOf(item)),
  );
  return (list) => index(list).sum;
}

/** The items that pass, in no order. */
export function filtered<Item extends object>(
  passes: (item: Item) => boolean,
): (list: readonly Item[]) => Item[] {
  const index = indexed(
    () => new Set<Item>(),
    (found, item: Item, sign) => passes(item) && found[sign > 0 ? "add" : "delete"](item),
  );
  return (list) => [...index(list)];
}

/** A copy of a group, with an item counted in or out. */
export function regrouped<Item>(group: readonly Item[] = [], item: Item, sign: 1 | -1): readonly Item[] {
  return sign > 0 ? group.concat([item]) : group.toSpliced(group.indexOf(item), 1);
}

/** The items that have a key, in no order. For keys that few items share. */
export function grouped<Item extends object>(
  keysOf: (item: Item) => readonly string[],
): (list: readonly Item[], key: string) => readonly Item[] {
  const index = indexed(
    () => new Map<string, readonly Item[]>(),
    (groups, item: Item, sign) => {
      for (const key of new Set(keysOf(item))) {
        const group = regrouped(groups.get(key), item, sign);
        if (group.length > 0) groups.set(key, group);
        else groups.delete(key);
      }
    },
  );
  return (list, key) => index(list).get(key) ?? [];
}

/** Adds to a key's figure, and keeps no zeros. */
export function addTo<Key>(figures: Map<Key, number>, key: Key, amount: number): void {
  const figure = (figures.get(key) ?? 0) + amount;
  if (figure === 0) figures.delete(key);
  else figures.set(key, figure);
}

/** Keeps a function's latest answer for as long as its first argument lives. */
export function remembered<Args extends [object, ...unknown[]], Answer>(
  work: (...args: Args) => Answer,
): (...args: Args) => Answer {
  const latest = new WeakMap<object, { args: Args; answer: Answer }>();
  return (...args) => {
    const known = latest.get(args[0]);
    if (known?.args.every((each, at) => each === args[at])) return known.answer;
    const answer = work(...args);
    latest.set(args[0], { args, answer });
    return answer;
  };
}
