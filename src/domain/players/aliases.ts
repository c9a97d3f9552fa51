import { byNumber, everyEntryOf } from "../tournament/entries/census.ts";
import type { Entry, Tournament } from "../tournament/state.ts";

type Field = Pick<Tournament, "entries">;

/** A buy-in that was taken back, with no money left over, is as if it had never been. */
function counts({ status, tab }: Entry): boolean {
  return status !== "withdrawn" || tab !== 0;
}

function firstEntryOf(field: Field, playerIds: string[]): Entry | undefined {
  return playerIds
    .flatMap((id) => everyEntryOf(field, id))
    .sort(byNumber)
    .find(counts);
}

export function hasPartIn(field: Field, playerIds: string[]): boolean {
  return firstEntryOf(field, playerIds) !== undefined;
}

/** Which of a merged player's ids this tournament knows them by, so that its limits see one person. */
export function playerIdIn(field: Field, playerIds: string[]): string {
  return firstEntryOf(field, playerIds)?.playerId ?? playerIds[0] ?? "";
}
