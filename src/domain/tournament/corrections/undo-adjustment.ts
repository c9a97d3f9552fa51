import { requireChipsLeft } from "../chips/ledger.ts";
import type { ChipAdjustment } from "../chips/state.ts";
import type { Context, Tournament } from "../state.ts";
import type { CorrectionEvent } from "./events.ts";

/** Where the adjustment was a colour-up's race, the chip comes back into play too. */
export function undoAdjustment(
  tournament: Tournament,
  { actionId: undoes, chips, coloredUp }: ChipAdjustment,
  { actionId }: Context,
): CorrectionEvent[] {
  const chipChange = 0 - chips;
  requireChipsLeft(tournament, chipChange);
  return [{ type: "adjustmentUndone", actionId, undoes, coloredUp, chipChange }];
}
