import { untrack } from "svelte";
import { keepSame } from "./keep-same.ts";

let comebacks = $state(0);

/** Has everything on screen load again, as when the link comes back. */
export function reloadAll(): void {
  untrack(() => (comebacks += 1));
}

export interface Resource<Value> {
  /** The last value that arrived: it stays on screen while the next one loads. */
  readonly data: Value | undefined;
  readonly error: Error | undefined;
  readonly isLoading: boolean;
  reload: () => void;
}

/** Loads now, again whenever state that `load` reads before its first await changes, and when the link comes back. */
export function resource<Value>(load: () => Promise<Value>, first?: Value): Resource<Value> {
  let data = $state.raw(first);
  let error = $state.raw<Error>();
  let isLoading = $state(true);
  let attempt = $state(0);
  let [asked, shown] = [0, 0];
  let comebacksSeen = untrack(() => comebacks);

  $effect(() => {
    void attempt;
    // Nobody asked for this load, so what has not changed must not look new to a form that started from it.
    const isComeback = comebacks !== comebacksSeen;
    comebacksSeen = comebacks;
    const turn = ++asked;
    const settle = (apply: () => void): void => {
      // Answers can overtake each other; an older one never replaces a newer.
      if (turn < shown) return;
      shown = turn;
      isLoading = turn < asked;
      apply();
    };
    isLoading = true;
    load().then(
      (value) => settle(() => ([data, error] = [isComeback ? keepSame(data, value) : value, undefined])),
      (cause: unknown) => settle(() => (error = cause as Error)),
    );
  });

  return {
    get data() {
      return data;
    },
    get error() {
      return error;
    },
    get isLoading() {
      return isLoading;
    },
    reload: () => (attempt += 1),
  };
}

interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export interface PagedResource<Item> extends Resource<Page<Item>> {
  loadMore: () => void;
}

/** A list that grows a page at a time. A reload fetches every page shown, so none goes stale. */
export function pagedResource<Item>(
  loadPage: (cursor: string | undefined) => Promise<Page<Item>>,
): PagedResource<Item> {
  let pageCount = $state(1);
  const pages = resource(async () => {
    const wanted = pageCount;
    let all = await loadPage(undefined);
    for (let count = 1; count < wanted && all.nextCursor; count++) {
      const next = await loadPage(all.nextCursor);
      all = { items: [...all.items, ...next.items], nextCursor: next.nextCursor };
    }
    return all;
  });
  return Object.assign(pages, { loadMore: () => (pageCount += 1) });
}
