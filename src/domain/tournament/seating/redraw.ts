import { sumOf } from "../../lists.ts";
import { pick, shuffle } from "../../random.ts";
import { refuse } from "../../refusal.ts";
import { countActive } from "../entries/census.ts";
import { activeEntries, alternates } from "../entries/field.ts";
import { isFieldOpen } from "../entries/registration.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Move, Seat, Table, Tournament } from "../state.ts";
import { buttonAt } from "./blinds.ts";
import { drawSeat } from "./draw.ts";
import { moved, type SeatingEvent } from "./events.ts";
import { lockedEntries } from "./movers.ts";
import { enlarged, finalTableSize } from "./redraw-due.ts";
import { capacityOf, findGame, findTable, games, type ScratchTable, type SeatedTable } from "./tables.ts";

/** The fewest tables that hold everyone: those with a locked player first, then the largest, then the first opened. */
function tablesToKeep(tournament: Tournament, finalTableId: string | undefined): Table[] {
  const [left, locked] = [countActive(tournament), lockedEntries(tournament)];
  const hasLock = ({ players }: SeatedTable): number =>
    Number([...players.values()].some((id) => locked.has(id)));
  const tables = games(tournament)
    .toSorted((a, b) => hasLock(b) - hasLock(a) || capacityOf(b.table) - capacityOf(a.table))
    .map(({ table }) => table);
  if (finalTableId !== undefined) {
    const table = enlarged(findGame(tournament, finalTableId).table, left);
    if (capacityOf(table) < left)
      refuse("no_room", `${table.name} cannot seat ${left} players. Add seats, or wait for a bust.`);
    return [table];
  }
  if (tournament.stage !== "playing" || alternates(tournament).length > 0) return tables;
  const final = tables.map((table) => enlarged(table, left)).find((table) => capacityOf(table) >= left);
  if (final && left <= finalTableSize(tournament)) return [final];
  return tables.filter((_, index) => sumOf(tables.slice(0, index), capacityOf) < left);
}

/** Everyone draws again, and so do the buttons. A locked player stays put, unless their table goes. */
export function redraw(
  tournament: Tournament,
  { tableId }: { tableId?: string | undefined },
  context: Context,
): SeatingEvent[] {
  requireUnfinished(tournament);
  const { random } = context;
  const field = activeEntries(tournament).map(({ id, seat, isLocked }) => ({
    entryId: id,
    from: seat as Seat,
    isLocked,
  }));
  if (field.length < 2) refuse("too_few_players", "It takes two players to draw.");
  const kept = new Map(
    tablesToKeep(tournament, tableId).map((table): [string, ScratchTable] => [
      table.id,
      { table, players: new Map() },
    ]),
  );
  const stays = ({ isLocked, from }: (typeof field)[number]): boolean => isLocked && kept.has(from.tableId);
  const moves: Move[] = [];
  const sit = (entryId: string, from: Seat, to: Seat): void => {
    kept.get(to.tableId)?.players.set(to.number, entryId);
    moves.push({ entryId, from, to });
  };
  for (const { entryId, from } of field.filter(stays)) sit(entryId, from, from);
  for (const { entryId, from } of shuffle(
    field.filter((each) => !stays(each)),
    random,
  ))
    sit(entryId, from, drawSeat([...kept.values()], random) as Seat);

  const before = games(tournament).map(({ table }) => table);
  return [
    ...[...kept.values()].flatMap(({ table: { id, name, seats, blockedSeats } }): SeatingEvent[] =>
      seats === findTable(tournament, id).seats
        ? []
        : [{ type: "tableChanged", actionId: context.actionId, tableId: id, name, seats, blockedSeats }],
    ),
    {
      ...moved(tournament, "redraw", moves, context),
      buttons: Object.fromEntries(
        [...kept].map(([id, game]) => [
          id,
          tournament.stage === "playing"
            ? buttonAt(game, pick([...game.players.keys()], random) ?? 1)
            : { button: null, blinds: null },
        ]),
      ),
      redraw: {
        isFieldFinal: tournament.stage === "playing" && !isFieldOpen(tournament, context.nowMs),
        tablesBefore: [...kept.keys()].map((id) => {
          const { seats, button, blinds } = findTable(tournament, id);
          return { id, seats, button, blinds };
        }),
      },
    },
    ...before
      .filter(({ id }) => !kept.has(id))
      .map(({ id }) => ({ type: "tableClosed", tableId: id }) as const),
  ];
}
