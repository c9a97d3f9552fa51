import { pick, type Random } from "../../random.ts";
import type { Context, Seat, Tournament } from "../state.ts";
import type { SeatingEvent } from "./events.ts";
import { nextTable } from "./room.ts";
import { freeSeats, games, roomAt, seatedTables, type SeatedTable } from "./tables.ts";

/** A random free seat at one of the shortest tables. */
export function drawSeat(tables: readonly SeatedTable[], random: Random): Seat | null {
  const withRoom = tables.filter((table) => roomAt(table) > 0);
  const fewest = withRoom.reduce((least, { players }) => Math.min(least, players.size), Infinity);
  const shortest = pick(
    withRoom.filter(({ players }) => players.size === fewest),
    random,
  );
  return (shortest && pick(freeSeats(shortest), random)) ?? null;
}

export interface FoundSeat {
  seat: Seat | null;
  /** The table that had to be opened for it, if any. */
  opening: SeatingEvent[];
}

export function findSeat(
  tournament: Tournament,
  context: Context,
  mayOpen = tournament.settings.seating.opensTables || tournament.settings.isCountsOnly,
): FoundSeat {
  const { random } = context;
  const tables = seatedTables(tournament);
  // Once cards are in the air, nobody is sent to sit alone while a game has a free seat.
  const inPlay = tournament.stage === "playing" ? games(tournament) : [];
  const seat = drawSeat(inPlay, random) ?? drawSeat(tables, random);
  if (seat || !mayOpen) return { seat, opening: [] };
  const table = nextTable(tournament, context);
  return {
    seat: drawSeat([{ table, players: new Map() }], random),
    opening: [{ type: "tableOpened", table }],
  };
}
