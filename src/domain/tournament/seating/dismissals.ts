import { countActive } from "../entries/census.ts";
import type { Tournament } from "../state.ts";
import type { SeatedTable } from "./tables.ts";

/** The floor chose to leave this table short, and the same players still sit there. */
export function isLeftShort({ dismissals }: Tournament, { table, players }: SeatedTable): boolean {
  return dismissals.some(
    (each) =>
      each.kind === "move" &&
      each.tableId === table.id &&
      each.entryIds.length === players.size &&
      [...players.values()].every((id) => each.entryIds.includes(id)),
  );
}

/** Until the field next changes. */
export function isBreakPutOff(tournament: Tournament): boolean {
  return tournament.dismissals.some(
    (each) =>
      each.kind === "break" &&
      each.hands === tournament.hands.length &&
      each.players === countActive(tournament),
  );
}
