import type { DeliveryOf } from "#contract/core/deliveries.ts";
import { refuseMissing } from "#domain/refusal.ts";
import { MAX_FINALISTS } from "#domain/series/terms.ts";
import { isDatabaseDown, type Tx } from "../../platform/storage/database.ts";
import type { Board, Boards } from "./boards.ts";
import type { Dependencies } from "./dependencies.ts";
import { finalistsAt } from "./finalists.ts";
import { hostingOf, isAccepted, keyOf, STAMPS, type Finalist, type Invitation } from "./store.ts";
import { aliasOf, announcedFinal, venueNameOf } from "./views.ts";

const FOLLOW_EVERY_MS = 1000;
const REST_AFTER_MS = 60 * 86_400_000;

type Delivery = DeliveryOf<"series">;

/** Keeps each invited venue's copy of a series, and the host's field, as the leaderboard has them. */
export interface Publishing {
  /**
   * Changes a series and sends what follows. Its venues are locked meanwhile, so no erasure can pass a name that is on
   * its way to the host. With an `organiserId`, anyone else's series is missing.
   */
  change: (tx: Tx, id: string, organiserId: string | null, work: () => Promise<unknown>) => Promise<Board>;
  /** Inside `change`. */
  withdraw: (tx: Tx, id: string, venueId: string) => Promise<void>;
  remove: (tx: Tx, id: string, organiserId: string | null) => Promise<void>;
}

export const hasStarted = ({ series }: Board): boolean => hostingOf(series)?.state === "started";

function finalFor(board: Board, invitation: Invitation, field: Finalist[]): Delivery["final"] {
  const { final } = board.series;
  const isHost = invitation.venueId === final?.hostId;
  // A host that has turned it down keeps it, as its answer is about this very offer.
  if (!final || !isAccepted(invitation) || !(isHost || announcedFinal(board))) return null;
  const seated = field.map((each) => ({
    ...each,
    row: board.byLocal.get(keyOf(each.home.venueId, each.home.playerId)),
  }));
  const isOpen = !hasStarted(board);
  return {
    ...{ id: final.id, venueName: final.hostName, date: final.date, time: final.time, hasStarted: !isOpen },
    own: seated.flatMap(({ row, rank, isNewcomer }) => {
      const here = row?.locals.find(({ venueId, isErased }) => venueId === invitation.venueId && !isErased);
      return row && here ? { playerId: here.keptId, rank, alias: isNewcomer ? aliasOf(row) : null } : [];
    }),
    finalists: isHost
      ? seated.map(({ hostPlayerId: playerId, isNewcomer, rank, home, row }) => ({
          ...{ playerId, isNewcomer, rank, venueName: venueNameOf(board, home.venueId) },
          name: isNewcomer && isOpen && row?.canGo ? (row.name ?? aliasOf(row)) : null,
        }))
      : null,
  };
}

function deliveryFor(board: Board, invitation: Invitation, field: Finalist[]): Delivery | null {
  const { name, startsOn, endsOn, rules, qualifying, exclusions, takenDownFor } = board.series;
  if (takenDownFor !== null) return null;
  return {
    ...{ name, startsOn, endsOn, qualifying },
    rules: { formula: rules.formula, total: rules.total, minNights: rules.minNights },
    excludedIds: exclusions.flatMap((each) => (each.venueId === invitation.venueId ? each.tournamentId : [])),
    final: finalFor(board, invitation, field),
  };
}

export function createPublishing(
  { db, deliveries, chores, onError }: Dependencies,
  boards: Boards,
): Publishing {
  async function lock(tx: Tx, id: string, organiserId: string | null): Promise<string[]> {
    const sql =
      "SELECT FROM series WHERE id = $1 AND ($2::uuid IS NULL OR organiser_id = $2) FOR NO KEY UPDATE";
    if (!(await tx.row(sql, [id, organiserId]))) refuseMissing("series");
    const venues = await tx.rows<{ venueId: string }>(
      `SELECT venue_id FROM venues WHERE venue_id IN (SELECT venue_id FROM series_venues WHERE series_id = $1)
       ORDER BY venue_id FOR NO KEY UPDATE`,
      [id],
    );
    return venues.map(({ venueId }) => venueId);
  }

  async function fieldFor(tx: Tx, board: Board): Promise<Finalist[]> {
    const { id, final, takenDownFor } = board.series;
    if (!final) return [];
    const seated = board.rows.filter(({ seat }) => seat);
    // A table that cannot be made, or that is one great tie, must not empty or swamp the host's list.
    const isKept =
      hasStarted(board) || board.problem !== null || seated.length > MAX_FINALISTS || takenDownFor !== null;
    const stored = await tx.row<{ finalists: Finalist[] }>(
      "SELECT finalists FROM series_finals WHERE series_id = $1",
      [id],
    );
    const field = isKept ? (stored?.finalists ?? []) : await finalistsAt(tx, final.hostId, seated);
    await tx.run(
      "UPDATE series_finals SET finalists = $2, sent_for = $3, is_resting = $4 WHERE series_id = $1",
      [
        ...[id, JSON.stringify(field), board.stamps],
        hasStarted(board) || Date.now() - Date.parse(final.date) > REST_AFTER_MS,
      ],
    );
    return field;
  }

  async function publish(tx: Tx, id: string): Promise<Board> {
    const board = await boards.of(tx, id);
    const field = await fieldFor(tx, board);
    for (const each of board.series.invitations)
      await deliveries.send(tx, each.venueId, "series", board.series.id, deliveryFor(board, each, field));
    return board;
  }

  async function follow(tx: Tx, id: string): Promise<void> {
    const isDue = `SELECT FROM series s JOIN series_finals ON series_id = s.id
      WHERE s.id = $1 AND sent_for <> ${STAMPS} FOR NO KEY UPDATE OF s SKIP LOCKED`;
    if (!(await tx.row(isDue, [id]))) return;
    // The long work comes before the venues are locked.
    await boards.of(tx, id);
    await lock(tx, id, null);
    await publish(tx, id);
  }

  chores.every(FOLLOW_EVERY_MS, async () => {
    const sql = `SELECT s.id FROM series_finals JOIN series s ON s.id = series_id WHERE NOT is_resting AND sent_for <> ${STAMPS}`;
    const due = await db
      .asPlatform((tx) => tx.rows<{ id: string }>(sql))
      .catch((error: unknown) => (isDatabaseDown(error) ? [] : Promise.reject(error as Error)));
    for (const { id } of due) await db.asPlatform((tx) => follow(tx, id)).catch(onError);
  });

  const withdraw: Publishing["withdraw"] = async (tx, id, venueId) => {
    const sql = "DELETE FROM series_venues WHERE series_id = $1 AND venue_id = $2 RETURNING series_id";
    const gone = await tx.row<{ seriesId: string }>(sql, [id, venueId]);
    if (gone) await deliveries.send(tx, venueId, "series", gone.seriesId, null);
  };

  return {
    withdraw,
    async change(tx, id, organiserId, work) {
      await lock(tx, id, organiserId);
      await work();
      await tx.run("UPDATE series SET stamp = gen_random_uuid() WHERE id = $1", [id]);
      return publish(tx, id);
    },
    async remove(tx, id, organiserId) {
      for (const venueId of await lock(tx, id, organiserId)) await withdraw(tx, id, venueId);
      await tx.run("DELETE FROM series WHERE id = $1", [id]);
    },
  };
}
