import { sumOf } from "../../lists.ts";
import { shuffle } from "../../random.ts";
import { refuse } from "../../refusal.ts";
import { counted } from "../../words.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Move, Seat, Table, Tournament } from "../state.ts";
import { isBreakPutOff } from "./dismissals.ts";
import { drawSeat } from "./draw.ts";
import { moved, type SeatingEvent } from "./events.ts";
import { requireUnlocked } from "./guards.ts";
import { hasLocked, lockedEntries } from "./movers.ts";
import {
  capacityOf,
  findGame,
  games,
  roomAt,
  scratchCopy,
  seatedTables,
  type SeatedTable,
} from "./tables.ts";

export function breakable(tables: readonly SeatedTable[], locked: Set<string>): SeatedTable[] {
  const room = sumOf(tables, roomAt);
  return tables.filter((game) => game.players.size <= room - roomAt(game) && !hasLocked(game, locked));
}

function byBreakingOrder({ settings }: Tournament): (a: SeatedTable, b: SeatedTable) => number {
  const isBySize = settings.seating.breakOrder === "shortest";
  return (a, b) => (isBySize ? a.players.size - b.players.size : 0) || b.table.number - a.table.number;
}

export function nextToBreak(tournament: Tournament, tables: readonly SeatedTable[]): Table | null {
  const [candidates, order] = [breakable(tables, lockedEntries(tournament)), byBreakingOrder(tournament)];
  if (candidates.length === 0 || isBreakPutOff(tournament)) return null;
  return candidates.reduce((first, game) => (order(game, first) < 0 ? game : first)).table;
}

export interface BreakingTurn {
  table: Table;
  players: number;
  /** The players that the tables after it can seat. Null for the last, and for one with a locked player. */
  breaksAt: number | null;
  hasLock: boolean;
}

/** As the tables stand: by size, the order changes with every bust. */
export function breakingOrder(tournament: Tournament): BreakingTurn[] {
  const locked = lockedEntries(tournament);
  const tables = games(tournament).toSorted(byBreakingOrder(tournament));
  let seats = sumOf(tables, ({ table }) => capacityOf(table));
  return tables
    .map(({ table, players }) => ({
      table,
      players: players.size,
      hasLock: [...players.values()].some((id) => locked.has(id)),
    }))
    .sort((a, b) => Number(a.hasLock) - Number(b.hasLock))
    .map((turn) => {
      seats -= capacityOf(turn.table);
      return { ...turn, breaksAt: turn.hasLock || seats === 0 ? null : seats };
    });
}

/** Two draws, as the rules ask: the seats that leave the tables level are scrambled, and so are the players. */
export function breakTable(
  tournament: Tournament,
  { tableId }: { tableId: string },
  context: Context,
): SeatingEvent[] {
  requireUnfinished(tournament);
  const { random } = context;
  const broken = findGame(tournament, tableId);
  const others = seatedTables(tournament)
    .filter(({ table }) => table.id !== tableId)
    .map(scratchCopy);
  const short = broken.players.size - sumOf(others, roomAt);
  if (short > 0)
    refuse(
      "no_room",
      `The other tables are ${counted(short, "seat")} short of taking ${broken.table.name}. Wait for a bust, or add seats.`,
    );
  for (const entryId of broken.players.values()) requireUnlocked(tournament, entryId);

  const inPlay = others.filter(({ players }) => players.size > 0);
  const seats = [...broken.players.values()].map((entryId): Seat => {
    const seat = (drawSeat(inPlay, random) ?? drawSeat(others, random)) as Seat;
    others.find(({ table }) => table.id === seat.tableId)?.players.set(seat.number, entryId);
    return seat;
  });
  const players = shuffle([...broken.players], random);
  const moves = shuffle(seats, random).map((to, index): Move => {
    const [number, entryId] = players[index] as [number, string];
    return { entryId, from: { tableId, number }, to };
  });
  const closed: SeatingEvent = { type: "tableClosed", tableId };
  return moves.length > 0 ? [moved(tournament, "tableBreak", moves, context), closed] : [closed];
}
