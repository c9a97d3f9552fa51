import type { EntryView } from "#contract/entries.ts";
import type { MoveView, TableView } from "#contract/seating.ts";
import type { Seat } from "#domain/tournament/state.ts";
import { undo, undoAction } from "#web/features/activity/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";
import { seatText, type Chair, type SeatedTable } from "./seated.ts";

function moveText({ name, toTableName, toSeat }: MoveView): string {
  return `${name} to ${toTableName}, seat ${toSeat}`;
}

function setLock({ id }: OpenTournament, entryId: string, isLocked: boolean): Promise<EntryView> {
  return api.call("PUT /tournaments/{id}/entries/{entryId}/lock", { id, entryId, body: { isLocked } });
}

export async function lockPlayer(
  tournament: OpenTournament,
  { id }: EntryView,
  isLocked: boolean,
): Promise<void> {
  const entry = await setLock(tournament, id, isLocked);
  toast.success(`${entry.name} ${isLocked ? `is locked to ${seatText(entry)}` : "can be moved again"}`, {
    label: "Undo",
    run: () => setLock(tournament, id, !isLocked),
  });
}

export async function fixSeat(tournament: OpenTournament, before: EntryView, to: Seat): Promise<void> {
  const { actionId } = await api.call("POST /tournaments/{id}/moves", {
    id: tournament.id,
    body: { entryId: before.id, to },
  });
  const entry = await setLock(tournament, before.id, true);
  toast.success(`${entry.name} is locked to ${seatText(entry)}`, {
    label: "Undo",
    run: () => undo(tournament, actionId).then(() => setLock(tournament, before.id, before.isLocked)),
  });
}

/** Whoever has the chair takes the mover's. */
export async function movePlayer(tournament: OpenTournament, mover: EntryView, to: Chair): Promise<void> {
  const { actionId, moves } = await api.call("POST /tournaments/{id}/moves", {
    id: tournament.id,
    body: { entryId: mover.id, to: { tableId: to.table.id, number: to.number }, swapWith: to.entry?.id },
  });
  const message = to.entry ? `${mover.name} and ${to.entry.name} swapped seats` : moves.map(moveText).join();
  toast.success(message, undoAction(tournament, actionId));
}

function changeTable(
  { id }: OpenTournament,
  tableId: string,
  body: Partial<Pick<TableView, "name" | "seats" | "blockedSeats">>,
): Promise<TableView> {
  return api.call("PATCH /tournaments/{id}/tables/{tableId}", { id, tableId, body });
}

export async function blockSeat(
  tournament: OpenTournament,
  { table, number }: Chair,
  isBlocked: boolean,
): Promise<void> {
  function set(blocks: boolean): Promise<TableView> {
    // By the time of an undo, other seats may have been blocked.
    const { blockedSeats } = tournament.tables.data?.find(({ id }) => id === table.id) ?? table;
    const others = blockedSeats.filter((each) => each !== number);
    return changeTable(tournament, table.id, { blockedSeats: blocks ? [...others, number] : others });
  }
  await set(isBlocked);
  toast.success(`${table.name}, seat ${number} is ${isBlocked ? "blocked" : "free again"}`, {
    label: "Undo",
    run: () => set(!isBlocked),
  });
}

export async function resizeTable(
  tournament: OpenTournament,
  before: TableView,
  seats: number,
): Promise<void> {
  await changeTable(tournament, before.id, { seats });
  toast.success(`${before.name} has ${seats} seats`, {
    label: "Undo",
    run: () => changeTable(tournament, before.id, { seats: before.seats, blockedSeats: before.blockedSeats }),
  });
}

export async function renameTable(
  tournament: OpenTournament,
  before: TableView,
  name: string,
): Promise<void> {
  const table = await changeTable(tournament, before.id, { name });
  toast.success(`${before.name} is now ${table.name}`, {
    label: "Undo",
    run: () => changeTable(tournament, before.id, { name: before.name }),
  });
}

function putButton({ id }: OpenTournament, tableId: string, seat: number): Promise<TableView> {
  return api.call("PUT /tournaments/{id}/tables/{tableId}/button", { id, tableId, body: { seat } });
}

function tellOfButton(tournament: OpenTournament, { button: before }: TableView, now: TableView): void {
  toast.success(
    `The button is at ${now.name}, seat ${String(now.button)}`,
    before === null ? undefined : { label: "Undo", run: () => putButton(tournament, now.id, before) },
  );
}

export async function setButton(tournament: OpenTournament, table: TableView, seat: number): Promise<void> {
  tellOfButton(tournament, table, await putButton(tournament, table.id, seat));
}

export function canAdvance({ isPlaying }: OpenTournament, { players }: SeatedTable): boolean {
  return isPlaying && players.length >= 2;
}

export async function advanceButton(tournament: OpenTournament, table: TableView): Promise<void> {
  const now = await api.call("POST /tournaments/{id}/tables/{tableId}/button/advance", {
    id: tournament.id,
    tableId: table.id,
  });
  tellOfButton(tournament, table, now);
}
