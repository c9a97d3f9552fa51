import { findEntry } from "../entries/field.ts";
import type { Move, Table, Tournament } from "../state.ts";
import { breakable } from "./break-table.ts";
import { isLeftShort } from "./dismissals.ts";
import { lockedEntries, moverRule, seatsToMove, seatToFill } from "./movers.ts";
import { games, roomAt, scratchCopy, type SeatedTable } from "./tables.ts";

export interface ProposedMove extends Move {
  /** Names the player and both tables, so it stays the same for as long as the proposal does. */
  id: string;
}

export const moveIdOf = (entryNumber: number, giver: Table, taker: Table): string =>
  `${entryNumber}-${giver.number}-${taker.number}`;

/** However loose the house's rule, a player alone needs an opponent. */
export function leadsBy({ settings }: Tournament, giver: SeatedTable, taker: SeatedTable): boolean {
  const threshold = taker.players.size === 1 ? 2 : settings.seating.balanceThreshold;
  return roomAt(taker) > 0 && giver.players.size - taker.players.size >= threshold;
}

/** The fewest moves that level the tables. Nobody moves twice. */
export function planMoves(
  tournament: Tournament,
  mayEmptyTables: boolean,
  underWay: readonly string[],
): ProposedMove[] {
  const [rule, locked] = [moverRule(tournament), lockedEntries(tournament)];
  let tables = games(tournament).slice();
  const leftShort = new Set(tables.filter((game) => isLeftShort(tournament, game)).map(({ table }) => table));
  const moves: ProposedMove[] = [];
  const moving = new Set<string>();
  const mayMove = (entryId = ""): boolean => !locked.has(entryId) && !moving.has(entryId);
  const hasMover = ({ players }: SeatedTable): boolean => [...players.values()].some(mayMove);

  function shortestOf(some: SeatedTable[]): SeatedTable | undefined {
    let best: SeatedTable | undefined;
    for (const game of some) {
      const isShorter = game.players.size < (best?.players.size ?? Infinity);
      if (isShorter && roomAt(game) > 0 && !leftShort.has(game.table)) best = game;
    }
    return best;
  }

  /** Of equals, the last to have opened. */
  const fullest = (): SeatedTable | undefined =>
    tables.reduceRight<SeatedTable | undefined>(
      (best, game) => (game.players.size > (best?.players.size ?? 0) && hasMover(game) ? game : best),
      undefined,
    );

  /** Puts a copy in the table's place, for the plan to change. */
  const chairsAt = (game: SeatedTable): Map<number, string> =>
    (tables[tables.indexOf(game)] = scratchCopy(game)).players;

  const besides = (one?: SeatedTable): SeatedTable[] => tables.filter((game) => game !== one);

  function plan(giver: SeatedTable, taker: SeatedTable, seat?: number): void {
    const to = seatToFill(tournament, rule, taker) ?? 0;
    const from =
      seat ?? seatsToMove(rule, giver, to).find((number) => mayMove(giver.players.get(number))) ?? 0;
    const entryId = giver.players.get(from) ?? "";
    chairsAt(giver).delete(from);
    chairsAt(taker).set(to, entryId);
    moving.add(entryId);
    moves.push({
      id: moveIdOf(findEntry(tournament, entryId).number, giver.table, taker.table),
      entryId,
      from: { tableId: giver.table.id, number: from },
      to: { tableId: taker.table.id, number: to },
    });
  }

  // Someone is already walking to these tables, so a bust across the room must not pair them afresh.
  for (const id of underWay) {
    const [entryNumber = 0, ...numbers] = id.split("-").map(Number);
    const [giver, taker] = numbers.map((number) => tables.find(({ table }) => table.number === number));
    const entry = tournament.entries[entryNumber - 1];
    if (!giver || !taker || entry?.seat?.tableId !== giver.table.id || !mayMove(entry.id)) continue;
    if (!leftShort.has(taker.table) && leadsBy(tournament, giver, taker))
      plan(giver, taker, entry.seat.number);
  }
  // Nobody can play alone, and moving one player is less than bringing others to them.
  while (mayEmptyTables && tables.some(({ players }) => players.size === 1)) {
    const lone = breakable(tables, locked).findLast(
      (game) => game.players.size === 1 && shortestOf(besides(game)),
    );
    const taker = shortestOf(besides(lone));
    if (!lone || !taker) break;
    plan(lone, taker);
    tables = tables.filter(({ table }) => table !== lone.table);
  }
  for (;;) {
    const [giver, taker] = [fullest(), shortestOf(tables)];
    if (!giver || !taker || !leadsBy(tournament, giver, taker)) return moves;
    plan(giver, taker);
  }
}
