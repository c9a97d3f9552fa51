import type { ChipsEvent } from "#domain/tournament/chips/events.ts";
import { causeLabels } from "#domain/tournament/chips/state.ts";
import { chipsMoved, type Sentences } from "./words.ts";

export const chipsSentences: Sentences<ChipsEvent> = {
  chipsAdjusted: ({ cause, chipChange }, say) => `${causeLabels[cause]}: ${chipsMoved(chipChange, say)}`,
  coloredUp: ({ value, chipChange }, say) =>
    `Coloured up the ${say.chips(value)}s${chipChange === 0 ? "" : `: ${chipsMoved(chipChange, say)}`}`,
};
