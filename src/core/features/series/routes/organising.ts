import type { OwnSeries } from "#contract/core/series.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { leaderboardPath } from "#domain/series/words.ts";
import type { Tx } from "../../../platform/storage/database.ts";
import type { Board } from "../boards.ts";
import type { Scope } from "../scope.ts";
import { finalView, summaryOf } from "../views.ts";

interface Asked {
  params: { id: string };
  caller: { id: string };
}

/** What the organiser's routes share. Anyone else's series is missing to them. */
export interface Organising {
  read: (asked: Asked) => Promise<Board>;
  view: (board: Board) => OwnSeries;
  /** `check` sees the outcome, and may still refuse it. */
  change: (
    asked: Asked,
    work: (tx: Tx, before: Board) => Promise<unknown>,
    check?: (after: Board, before: Board) => void,
  ) => Promise<OwnSeries>;
}

export function createOrganising({ db, urls, boards, publishing }: Scope): Organising {
  const view: Organising["view"] = (board) => ({
    ...summaryOf(board),
    final: finalView(board),
    url: urls.pages + leaderboardPath(board.series.id),
    takenDownFor: board.series.takenDownFor,
    invitations: board.series.invitations.map(({ venueId, name, entry }) => ({
      ...{ venueId, name },
      answer: entry?.answer ?? null,
    })),
  });

  const read: Organising["read"] = ({ params: { id }, caller }) =>
    db.asPlatform(async (tx) => {
      const isOwn = await tx.row("SELECT FROM series WHERE id = $1 AND organiser_id = $2", [id, caller.id]);
      return isOwn ? boards.of(tx, id) : refuseMissing("series");
    });

  return {
    read,
    view,
    async change(asked, work, check) {
      // The long work comes before the venues are locked.
      let before = await read(asked);
      return db.asPlatform(async (tx) => {
        const { id } = before.series;
        const after = await publishing.change(tx, id, asked.caller.id, async () => {
          before = await boards.of(tx, id);
          if (before.series.takenDownFor !== null)
            refuse("series_taken_down", "This series has been taken down, so it cannot be changed.");
          await work(tx, before);
        });
        check?.(after, before);
        return view(after);
      });
    },
  };
}
