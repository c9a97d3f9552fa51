export interface PageQuery {
  limit: number;
  cursor?: string | undefined;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** A page of a list that is in memory, with only that page turned into views. */
export function pageOfList<Row, Item>(
  rows: readonly Row[],
  { limit, cursor }: PageQuery,
  view: (row: Row) => Item,
): Page<Item> {
  const end = Number(cursor ?? 0) + limit;
  return {
    items: rows.slice(end - limit, end).map(view),
    nextCursor: end < rows.length ? String(end) : null,
  };
}

/** A page from rows fetched with `limit + 1`: the spare row shows that there is more. */
export function pageOfRows<Row, Item>(
  rows: Row[],
  limit: number,
  cursorAfter: (last: Row) => number,
  view: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map(view),
    nextCursor: last === undefined ? null : String(cursorAfter(last)),
  };
}

export function cursorOf({ cursor }: PageQuery): number | undefined {
  return cursor === undefined ? undefined : Number(cursor);
}
