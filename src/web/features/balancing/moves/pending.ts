import type { ReseatingView } from "#contract/seating.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";

/** The latest first. It reads back through the night only as far as there are moves to find. */
export async function loadPending({ id, floor }: OpenTournament): Promise<ReseatingView[]> {
  const pending: ReseatingView[] = [];
  let cursor: string | undefined;
  for (let missing = floor.pendingMoves; missing > 0;) {
    const page = await api.call("GET /tournaments/{id}/moves", { id, query: { limit: 20, cursor } });
    for (const reseating of page.items) {
      const moves = reseating.moves.filter(({ isPending }) => isPending);
      if (moves.length > 0) pending.push({ ...reseating, moves });
      missing -= moves.length;
    }
    if (page.nextCursor === null) break;
    cursor = page.nextCursor;
  }
  return pending;
}

/** One action's moves, or with none all of them. */
export async function markDone({ id }: OpenTournament, actionId?: string): Promise<void> {
  await api.call("POST /tournaments/{id}/moves/done", { id, body: { actionId } });
}
