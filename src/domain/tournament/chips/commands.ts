import { refuse, refuseField } from "../../refusal.ts";
import { requirePlaying, requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import { colorUps, denominationsInPlay } from "./color-up.ts";
import type { ChipsEvent } from "./events.ts";
import { fewestChips } from "./ledger.ts";
import type { AdjustmentCause } from "./state.ts";

const MAX_ADJUSTMENTS = 1000;

function checkChange(tournament: Tournament, chips: number, field = "chips"): void {
  if (tournament.chipAdjustments.length >= MAX_ADJUSTMENTS)
    refuse(
      "too_many_adjustments",
      "A tournament holds at most 1,000 chip adjustments. Undo some, and enter them as one.",
    );
  const most = tournament.chipsInPlay - fewestChips(tournament);
  if (chips + most < 0)
    refuseField(field, `At most ${most.toLocaleString("en")} can go, which leaves a chip for each player.`);
}

/** For an action that takes chips out of play on the way. `field` is where it gives them. */
export function takeChips(
  tournament: Tournament,
  cause: AdjustmentCause,
  chips: number,
  field: string,
  { actionId }: Context,
): ChipsEvent[] {
  if (chips === 0) return [];
  checkChange(tournament, -chips, field);
  return [{ type: "chipsAdjusted", actionId, cause, chipChange: -chips }];
}

export interface AdjustChips {
  cause: AdjustmentCause;
  chips: number;
}

function adjustChips(
  tournament: Tournament,
  { cause, chips }: AdjustChips,
  { actionId }: Context,
): ChipsEvent[] {
  requireUnfinished(tournament);
  if (chips === 0) refuseField("chips", "Cannot be zero.");
  if ((cause === "removedStack" || cause === "penalty") && chips > 0)
    refuseField("chips", "Must be below zero: the chips leave play.");
  checkChange(tournament, chips);
  return [{ type: "chipsAdjusted", actionId, cause, chipChange: chips }];
}

export interface ColorUp {
  value: number;
  /** What the race added or took away. */
  chips?: number | undefined;
}

/** The director may colour up at any time, so a chip that later blinds need is a warning and no refusal. */
function colorUp(tournament: Tournament, { value, chips = 0 }: ColorUp, { actionId }: Context): ChipsEvent[] {
  requirePlaying(tournament);
  const earlier = colorUps(tournament).find(({ coloredUp }) => coloredUp === value);
  if (earlier)
    refuse("already_colored_up", "That chip has already been coloured up.", { blockedBy: earlier.actionId });
  const inPlay = denominationsInPlay(tournament);
  if (!inPlay.some((chip) => chip.value === value)) refuseField("value", "No chip in play has this value.");
  if (inPlay.at(-1)?.value === value) refuseField("value", "There is no larger chip to change it for.");
  checkChange(tournament, chips);
  return [{ type: "coloredUp", actionId, value, chipChange: chips }];
}

export const chipsCommands = { adjustChips, colorUp };
