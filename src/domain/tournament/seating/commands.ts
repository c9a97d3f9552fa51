import { refuse, refuseField } from "../../refusal.ts";
import { alternates, findEntry } from "../entries/field.ts";
import { isRegistrationOpen } from "../entries/registration.ts";
import { requirePlaying, requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import { buttonAt, nextHand } from "./blinds.ts";
import type { SeatingEvent } from "./events.ts";
import { nextTable, plannedTable } from "./room.ts";
import { checkedBlocks, findGame, hasTableNamed, isUsable, seatedTables, type TablePlan } from "./tables.ts";

function isRoomFinal(tournament: Tournament, nowMs: number): boolean {
  return (
    tournament.stage === "playing" &&
    !isRegistrationOpen(tournament, nowMs) &&
    alternates(tournament).length === 0
  );
}

function openTable(tournament: Tournament, plan: TablePlan, context: Context): SeatingEvent[] {
  requireUnfinished(tournament);
  const isAnyTable = (plan.name ?? plan.seats ?? plan.blockedSeats ?? plan.roomTableId) === undefined;
  const table = isAnyTable ? nextTable(tournament, context) : plannedTable(tournament, plan, context);
  return [{ type: "tableOpened", table: { ...table, isHeldOpen: isRoomFinal(tournament, context.nowMs) } }];
}

export interface ChangeTable extends Omit<TablePlan, "roomTableId"> {
  tableId: string;
}

function changeTable(
  tournament: Tournament,
  { tableId, ...change }: ChangeTable,
  { actionId }: Context,
): SeatingEvent[] {
  requireUnfinished(tournament);
  const { table, players } = findGame(tournament, tableId);
  const { name = table.name, seats = table.seats } = change;
  if (name !== table.name && table.roomTableId !== null)
    refuseField("name", "A room table takes its name from the room.");
  if (
    hasTableNamed(
      tournament.tables.filter(({ id }) => id !== tableId),
      name,
    )
  )
    refuse("table_name_taken", `There is already a table named ${name}. Choose another name.`);
  const blockedSeats = checkedBlocks(
    seats,
    change.blockedSeats ?? table.blockedSeats.filter((number) => number <= seats),
  );
  for (const [number, entryId] of players) {
    if (isUsable({ ...table, seats, blockedSeats }, number)) continue;
    const { playerId } = findEntry(tournament, entryId);
    refuse("seat_in_use", `{player} has seat ${number}. Move them first.`, { playerId });
  }
  const isSame =
    name === table.name && seats === table.seats && String(blockedSeats) === String(table.blockedSeats);
  return isSame ? [] : [{ type: "tableChanged", actionId, tableId, name, seats, blockedSeats }];
}

function setButton(
  tournament: Tournament,
  { tableId, seat }: { tableId: string; seat: number },
): SeatingEvent[] {
  requireUnfinished(tournament);
  const game = findGame(tournament, tableId);
  const { table } = game;
  if (seat > table.seats) refuseField("seat", `${table.name} has only ${table.seats} seats.`);
  const blinds = tournament.stage === "playing" ? buttonAt(game, seat).blinds : null;
  return [{ type: "buttonMoved", tableId, button: seat, blinds }];
}

function advanceButton(tournament: Tournament, { tableId }: { tableId: string }): SeatingEvent[] {
  requirePlaying(tournament);
  const game = findGame(tournament, tableId);
  if (game.players.size < 2) refuse("no_game", `${game.table.name} has too few players for a hand.`);
  return [{ type: "buttonMoved", tableId, ...nextHand(game) }];
}

/** Once nobody else can arrive, an empty table is free for other use. */
export function closeEmptyTables(tournament: Tournament, { nowMs }: Context): SeatingEvent[] {
  if (!isRoomFinal(tournament, nowMs)) return [];
  return seatedTables(tournament)
    .filter(({ table, players }) => players.size === 0 && !table.isHeldOpen)
    .map(({ table }) => ({ type: "tableClosed", tableId: table.id }));
}

export const tableCommands = { openTable, changeTable, setButton, advanceButton };
