import { untrack } from "svelte";
import { connection } from "../venue/connection.svelte.ts";
import { followed } from "../venue/followed.svelte.ts";

const FIRST_PAGE = 25;
const NEXT_PAGE = 75;
/** The most that the API gives at once. */
const LARGEST_PAGE = 1000;
/** Every phone hears of a change in the same instant, so each waits its own while before it asks. */
const LEAST_WAIT_MS = 200;
const SPREAD_MS = 2000;

interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
  total: number;
}

type Fetch<Item> = (query: { limit: number; cursor?: string }) => Promise<Page<Item>>;

export interface Paged<Item> {
  /** Undefined until the first page comes. */
  readonly items: Item[] | undefined;
  readonly total: number;
  showMore: () => void;
}

async function firstOf<Item>(fetchPage: Fetch<Item>, count: number): Promise<Page<Item>> {
  let page = await fetchPage({ limit: Math.min(count, LARGEST_PAGE) });
  while (page.nextCursor && page.items.length < count) {
    const limit = Math.min(count - page.items.length, LARGEST_PAGE);
    const next = await fetchPage({ limit, cursor: page.nextCursor });
    page = { ...next, items: [...page.items, ...next.items] };
  }
  return page;
}

interface Options {
  /** The list starts again from the top when this changes. */
  search?: () => string;
  /** How many rows it starts with. */
  first?: () => number;
  /** Of a tournament other than the followed one. */
  revisionOf?: () => string | undefined;
}

/** A list of the followed tournament, kept fresh while its component is on screen. */
export function paged<Item>(fetchPage: Fetch<Item>, options: Options = {}): Paged<Item> {
  const {
    search = () => "",
    first = () => FIRST_PAGE,
    revisionOf = () => followed.players?.revision,
  } = options;
  let page = $state.raw<Page<Item>>();
  let count = FIRST_PAGE;
  let asked = 0;
  let askedAt: { revision: string | undefined; search: string } | undefined;
  let failures = $state(0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const revision = $derived(revisionOf());

  function stopWaiting(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  async function load(): Promise<void> {
    stopWaiting();
    const turn = ++asked;
    askedAt = { revision, search: search() };
    const answer = await firstOf(fetchPage, count).catch(() => undefined);
    if (turn !== asked) return;
    if (answer) page = answer;
    else {
      askedAt = { ...askedAt, revision: undefined };
      failures++;
    }
  }

  $effect(() => {
    void failures;
    if (revision === undefined || !connection.isVisible || connection.link.state !== "online") stopWaiting();
    else if (search() !== askedAt?.search) {
      count = first();
      untrack(load);
    }
    // A wait that has begun is not put off, or a busy floor would never let it end.
    else if (revision !== askedAt.revision)
      timer ??= setTimeout(load, LEAST_WAIT_MS + Math.random() * SPREAD_MS);
  });
  $effect(() => stopWaiting);

  return {
    get items() {
      return page?.items;
    },
    get total() {
      return page?.total ?? 0;
    },
    showMore() {
      count = (page?.items.length ?? 0) + NEXT_PAGE;
      void load();
    },
  };
}
