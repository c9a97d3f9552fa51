import type { Chips } from "../../money/money.ts";
import { refuseField } from "../../refusal.ts";
import { findSeated } from "../entries/field.ts";
import { requirePlaying } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import type { FloorEvent } from "./events.ts";

export interface CountChips {
  counts: readonly { entryId: string; stack: Chips }[];
}

/** A count is a report, and moves no chips. */
export function countChips(
  tournament: Tournament,
  { counts }: CountChips,
  { wallMs }: Context,
): FloorEvent[] {
  requirePlaying(tournament);
  counts.forEach(({ entryId, stack }, position) => {
    findSeated(tournament, entryId);
    if (counts.findIndex((other) => other.entryId === entryId) < position)
      refuseField(`counts.${position}.entryId`, "The same player is listed twice.");
    if (stack === 0) refuseField(`counts.${position}.stack`, "A player with no chips is out. Bust them.");
    if (stack > tournament.chipsInPlay)
      refuseField(`counts.${position}.stack`, "That is more than all the chips in play.");
  });
  return [{ type: "chipsCounted", counts, atMs: wallMs }];
}
