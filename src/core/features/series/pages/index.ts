import * as z from "zod";
import { Refusal } from "#domain/refusal.ts";
import { leaderboardPath } from "#domain/series/words.ts";
import { html } from "../../../platform/pages/markup.ts";
import type { Router } from "../../../platform/http/router.ts";
import { isUuid } from "../../../platform/storage/database.ts";
import type { Board } from "../boards.ts";
import type { Scope } from "../scope.ts";
import { nightView, playerView, rowsNamed, standingView, summaryOf } from "../views.ts";
import { framed, missingPage, paged, type Paged } from "./frame.ts";
import { nightsPage, playerPage } from "./nights.ts";
import { tablePage } from "./table.ts";
import { TV_PAGES, TV_ROWS, tvPage } from "./tv.ts";

const ROWS = 50;
/** For each series. "Coming up" goes by the time, so even a page of an unchanged series is made anew each minute. */
const [MOST_KEPT, KEPT_MS] = [20, 60_000];

/** An address that was typed wrong still shows a page. */
const querySchema = z.object({
  page: z.coerce.number().int().min(1).catch(1),
  q: z.string().trim().max(80).catch(""),
});

interface Answer {
  html: string;
  status?: number;
}

const viewed = <Row, View>(rows: Paged<Row>, view: (row: Row) => View): Paged<View> => ({
  ...rows,
  items: rows.items.map(view),
});

export function addPages(router: Router, { boards, urls }: Scope): void {
  const made = new WeakMap<Board, { atMs: number; pages: Map<string, Answer> }>();

  async function serve(id: string, name: string, render: (board: Board) => Answer): Promise<Answer> {
    const missing = (error?: unknown): null => {
      if (error instanceof Refusal) return null;
      throw error;
    };
    const board = isUuid(id) && (await boards.shown(id).catch(missing));
    if (!board) return { html: missingPage(), status: 404 };
    let kept = made.get(board);
    if (!kept || kept.pages.size >= MOST_KEPT || performance.now() - kept.atMs > KEPT_MS)
      made.set(board, (kept = { atMs: performance.now(), pages: new Map() }));
    const answer = kept.pages.get(name) ?? render(board);
    kept.pages.set(name, answer);
    return answer;
  }

  router.page("/leaderboards/{id}", ({ id }, query) => {
    const { page, q } = querySchema.parse(query);
    return serve(id, `table ${page} ${q}`, (board) => {
      const standings = viewed(paged(rowsNamed(board, q), page, ROWS), (row) => standingView(board, row));
      return { html: tablePage(summaryOf(board), standings, q) };
    });
  });
  router.page("/leaderboards/{id}/nights", ({ id }, query) => {
    const { page } = querySchema.parse(query);
    return serve(id, `nights ${page}`, (board) => {
      const nights = viewed(paged(board.nights.toReversed(), page, ROWS), (night) => nightView(board, night));
      return { html: nightsPage(summaryOf(board), nights) };
    });
  });
  router.page("/leaderboards/{id}/players/{key}", ({ id, key }) =>
    serve(id, `player ${key}`, (board) => {
      const row = board.rows.find((each) => each.key === key);
      if (row) return { html: playerPage(summaryOf(board), playerView(board, row)) };
      const gone = html`<p class="card pad all">
        That row has moved or gone. Look for the player on the leaderboard.
      </p>`;
      return { html: framed(summaryOf(board), { path: null }, gone), status: 404 };
    }),
  );
  router.page("/leaderboards/{id}/tv", ({ id }, query) => {
    const { page } = querySchema.parse(query);
    return serve(id, `tv ${page}`, (board) => {
      const top = paged(board.rows.slice(0, TV_ROWS * TV_PAGES), page, TV_ROWS);
      const standings = viewed(top, (row) => standingView(board, row));
      return { html: tvPage(summaryOf(board), standings, urls.pages + leaderboardPath(id)) };
    });
  });
}
