import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { MAX_FINALISTS } from "#domain/series/terms.ts";
import type { Router } from "../../../platform/http/router.ts";
import type { Tx } from "../../../platform/storage/database.ts";
import type { Board } from "../boards.ts";
import { playedBy, playedView } from "../players.ts";
import { hasStarted } from "../publishing.ts";
import type { Row } from "../rows.ts";
import type { Scope } from "../scope.ts";
import { hostingOf, isAccepted } from "../store.ts";
import { rowOf, standingView } from "../views.ts";
import type { Organising } from "./organising.ts";

const NEXT_IN_LINE = 5;

function requireUnstarted(board: Board): void {
  if (hasStarted(board))
    refuse("final_started", "The final has started, so nothing in it can be changed from here.");
}

function requireField({ problem, rows }: Board): void {
  if (problem !== null) refuse("no_table", `There is no table to pick the field from. ${problem}`);
  if (rows.filter(({ seat }) => seat).length > MAX_FINALISTS)
    refuse(
      "field_too_large",
      `With ties, more than ${MAX_FINALISTS.toLocaleString("en")} qualify. Add a tie-break.`,
    );
}

async function decline(tx: Tx, board: Board, { locals }: Row, hasDeclined: boolean): Promise<void> {
  requireUnstarted(board);
  const own = "SELECT $1::uuid, * FROM unnest($2::uuid[], $3::text[])";
  await tx.run(
    hasDeclined
      ? `INSERT INTO series_declines ${own} ON CONFLICT DO NOTHING`
      : `DELETE FROM series_declines WHERE (series_id, venue_id, player_id) IN (${own})`,
    [board.series.id, locals.map(({ venueId }) => venueId), locals.map(({ playerId }) => playerId)],
  );
}

export function addFinalRoutes(router: Router, scope: Scope, { read, change }: Organising): void {
  const { db, people, boards, publishing } = scope;

  router.answer("GET /series/{id}/field", async (asked) => {
    const board = await read(asked);
    const next = new Set(board.rows.filter(({ seat, canGo }) => canGo && !seat).slice(0, NEXT_IN_LINE));
    const rows = board.rows.filter((row) => row.seat !== null || row.hasDeclined || next.has(row));
    return { items: rows.map((row) => standingView(board, row)), nextCursor: null };
  });
  router.answer("PUT /series/{id}/field/{key}", (asked) =>
    change(asked, (tx, board) => decline(tx, board, rowOf(board, asked.params.key), asked.body.hasDeclined)),
  );

  router.answer("PUT /series/{id}/final", (asked) => {
    const { venueId, date, time, qualifying } = asked.body;
    async function send(tx: Tx, before: Board): Promise<void> {
      const { id, final, invitations, startsOn } = before.series;
      requireUnstarted(before);
      if (!invitations.some((each) => each.venueId === venueId && isAccepted(each)))
        refuseField("venueId", "Must be a venue that takes part.");
      if (date < startsOn) refuseField("date", "Cannot be before the series starts.");
      const { overall, perVenue } = qualifying ?? before.series.qualifying;
      if (overall + perVenue === 0) refuseField("qualifying.overall", "A final needs some seats.");
      await tx.run("UPDATE series SET qualifying = $2 WHERE id = $1", [
        id,
        JSON.stringify({ overall, perVenue }),
      ]);
      // Another host, or one that has declined, gets a new offer.
      if (final?.hostId !== venueId || hostingOf(before.series)?.state === "declined")
        await tx.run("DELETE FROM series_finals WHERE series_id = $1", [id]);
      await tx.run(
        `INSERT INTO series_finals (series_id, host_id, date, time) VALUES ($1, $2, $3, $4)
         ON CONFLICT (series_id) DO UPDATE SET date = $3, time = $4`,
        [id, venueId, date, time],
      );
    }
    return change(asked, send, requireField);
  });
  router.answer("DELETE /series/{id}/final", (asked) =>
    change(asked, (tx, before) => {
      requireUnstarted(before);
      return tx.run("DELETE FROM series_finals WHERE series_id = $1", [before.series.id]);
    }),
  );

  router.answer("GET /me/series", ({ caller }) =>
    db.asPlatform(async (tx) => ({
      items: (await playedBy(scope, tx, await people.whose(tx, caller.id))).map(playedView),
      nextCursor: null,
    })),
  );
  router.answer("PUT /me/series/{id}", ({ caller, params: { id }, body }) =>
    db.asPlatform(async (tx) => {
      async function own(): Promise<[Board, Row]> {
        const board = await boards.of(tx, id);
        const row = board.rows.find(({ locals }) => locals[0].personId === caller.id);
        return row && board.series.takenDownFor === null ? [board, row] : refuseMissing("series");
      }
      // Before any venue is locked for a stranger, and again once they are.
      await own();
      await publishing.change(tx, id, null, async () => decline(tx, ...(await own()), body.hasDeclined));
      return {};
    }),
  );
}
