import { useEffect, useState } from "preact/hooks";
import { API, queryText } from "#client/paths.ts";
import type { PublicMatch } from "#contract/formats.ts";
import type { PublicMove, PublicRanking, PublicSeat } from "#contract/spectators.ts";
import type { Backdrop, Scene } from "../scene.ts";

const PAGE_MS = 8000;
const RETRY_MS = 3000;
/** The most that the venue sends at once. */
const ROWS_PER_REQUEST = 1000;
const LISTS_KEPT = 8;

interface Rows {
  seats: PublicSeat;
  rankings: PublicRanking;
  moves: PublicMove;
  matches: PublicMatch;
}

type Time = Pick<Backdrop, "nowMs" | "awayMs">;
type Query = Record<string, string>;

export interface Page<Row> {
  rows: readonly Row[];
  /** From 0. */
  index: number;
  /** At least 1. */
  count: number;
  /** Rows on all pages. */
  total: number;
}

/**
 * Whose turn it is, of `count` pages. By the server's time, so that every screen in the room turns together.
 * Time spent on other slides does not count, or a rotation could come round to the same pages for ever.
 */
export function turnAt(count: number, { nowMs, awayMs = 0 }: Time): number {
  return Math.floor(Math.max(0, nowMs - awayMs) / PAGE_MS) % Math.max(1, count);
}

export function pageOf<Row>(rows: readonly Row[], perPage: number, index: number): Page<Row> {
  const count = Math.max(1, Math.ceil(rows.length / perPage));
  return { rows: rows.slice(index * perPage, (index + 1) * perPage), index, count, total: rows.length };
}

export function pageAt<Row>(rows: readonly Row[], perPage: number, time: Time): Page<Row> {
  return pageOf(rows, perPage, turnAt(Math.ceil(rows.length / perPage), time));
}

/** Outlives the views, so that one which comes round again while the link is down still has its rows. */
const kept = new Map<string, { revision: string; rows: readonly unknown[] }>();

async function fetchAll(path: string, query: Query): Promise<unknown[]> {
  let rows: unknown[] = [];
  let cursor: string | undefined;
  do {
    const response = await fetch(path + queryText({ ...query, limit: ROWS_PER_REQUEST, cursor }));
    if (!response.ok) throw new Error(response.statusText);
    const page = (await response.json()) as { items: unknown[]; nextCursor: string | null };
    rows = rows.concat(page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return rows;
}

/**
 * One of a tournament's public lists, or undefined until it first arrives. It is held whole, so that its
 * pages go on turning offline; draw one `pageAt` a time. With a `query` of false, it is not wanted for now.
 */
export function useList<List extends keyof Rows>(
  { tournament, players: { revision }, link }: Scene,
  list: List,
  query: Query | false = {},
): readonly Rows[List][] | undefined {
  const path = `${API}/tournaments/${tournament.id}/public/${list}`;
  const key = query ? path + queryText(query) : "";
  const isOnline = link.state === "online";
  const [attempts, setAttempts] = useState(0);
  const [, setArrived] = useState<unknown>();

  useEffect(() => {
    if (!query || !isOnline || kept.get(key)?.revision === revision) return;
    let isWanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    fetchAll(path, query).then(
      (rows) => {
        // An overtaken answer is better than none, but must not replace a newer one.
        if (!isWanted && kept.has(key)) return;
        kept.delete(key);
        kept.set(key, { revision, rows });
        if (kept.size > LISTS_KEPT) kept.delete(Array.from(kept.keys())[0] as string);
        setArrived(rows);
      },
      () => {
        if (isWanted) retry = setTimeout(() => setAttempts(attempts + 1), RETRY_MS);
      },
    );
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [key, revision, isOnline, attempts]);

  return kept.get(key)?.rows as readonly Rows[List][] | undefined;
}
