import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "../../../platform/http/router.ts";
import type { Scope } from "../scope.ts";
import { nightView, playerView, rowOf, rowsNamed, standingView, summaryOf } from "../views.ts";

export function addLeaderboardRoutes(router: Router, { boards }: Scope): void {
  router.answer("GET /leaderboards/{id}", async ({ params, query }) => {
    const board = await boards.shown(params.id);
    const page = pageOfList(rowsNamed(board, query.q), query, (row) => standingView(board, row));
    return { series: summaryOf(board), ...page };
  });
  router.answer("GET /leaderboards/{id}/players/{key}", async ({ params }) => {
    const board = await boards.shown(params.id);
    return playerView(board, rowOf(board, params.key));
  });
  router.answer("GET /leaderboards/{id}/nights", async ({ params, query }) => {
    const board = await boards.shown(params.id);
    return pageOfList(board.nights.toReversed(), query, (night) => nightView(board, night));
  });
}
