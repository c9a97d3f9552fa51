import type { Page, PageQuery } from "#leaf/platform/http/paging.ts";
import type { Tx } from "./database.ts";

/** One page of a query that has a whole order and no limit. The cursor is an offset. */
export async function pageOfQuery<Row>(
  tx: Tx,
  sql: string,
  values: unknown[],
  { limit, cursor = "0" }: PageQuery,
): Promise<Page<Row>> {
  const paged = `${sql} LIMIT $${values.length + 1} OFFSET $${values.length + 2}`;
  const rows = await tx.rows<Row>(paged, [...values, limit + 1, cursor]);
  return {
    items: rows.slice(0, limit),
    nextCursor: rows.length > limit ? String(Number(cursor) + limit) : null,
  };
}
