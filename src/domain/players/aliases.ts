import type { Entry, Tournament } from "../tournament/state.ts";

type Field = Pick<Tournament, "entries">;

/** A buy-in that was taken back, with no money left over, is as if it had never been. */
function counts({ status, tab }: Entry): boolean {
  return status !== "withdrawn" || tab !== 0;
}

export function hasPartIn({ entries }: Field, playerIds: string[]): boolean {
  return entries.some((entry) => playerIds.includes(entry.playerId) && counts(entry));
}

/** Which of a merged player's ids this tournament knows them by, so that its limits see one person. */
export function playerIdIn({ entries }: Field, playerIds: string[]): string {
  const own = entries.find((entry) => playerIds.includes(entry.playerId) && counts(entry));
  return own?.playerId ?? playerIds[0] ?? "";
}
