import { proposeBalance } from "#domain/tournament/seating/balance.ts";
import { given, seated, started } from "./given.ts";

/** One string per table, a character per seat: `.` is free and `B` has the button. Players are "t1s4" and so on. */
export function roomWith(settings, ...tables) {
  const plan = tables.map((text, at) => {
    const seats = [...text].flatMap((mark, seat) =>
      mark === "." ? [] : [[seat + 1, `t${at + 1}s${seat + 1}`]],
    );
    return [`Table ${at + 1}`, { button: text.indexOf("B") + 1, seats: Object.fromEntries(seats) }];
  });
  const players = plan.flatMap(([, { seats }]) => Object.values(seats));
  return given(
    started(settings, { players, tables: tables.map(({ length }) => length) }),
    seated(Object.fromEntries(plan)),
  );
}

export const room = (...tables) => roomWith({}, ...tables);

export const adviceOf = (night) => night.read(proposeBalance);
export const movesOf = (night) => adviceOf(night).moves;
export const inShort = (night) =>
  movesOf(night).map(({ entryId, to }) => `${entryId} to ${to.tableId} seat ${to.number}`);
export const counts = (night) => night.tournament.tables.map(({ name }) => night.playersAt(name).length);
export const tableNamed = (night, name) =>
  night.read(({ tables }) => tables.find((table) => table.name === name));

export const accept = ({ id }, entryId) => ({ type: "acceptMove", moveId: id, entryId });
export const dismiss = (adviceId) => ({ type: "dismiss", adviceId });
export const breakTable = (tableId) => ({ type: "breakTable", tableId });
export const lock = (entryId, isLocked = true) => ({ type: "lockSeat", entryId, isLocked });
export const move = (entryId, tableId, number, swapWith) => ({
  type: "movePlayer",
  entryId,
  to: { tableId, number },
  swapWith,
});
