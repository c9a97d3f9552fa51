import type { Evolvers } from "../state.ts";
import type { AdjustmentCause } from "./state.ts";

export type ChipsEvent =
  | { type: "chipsAdjusted"; actionId: string; cause: AdjustmentCause; chipChange: number }
  | { type: "coloredUp"; actionId: string; value: number; chipChange: number };

export const chipsEvolvers: Evolvers<ChipsEvent> = {
  chipsAdjusted: ({ chipAdjustments }, { actionId, cause, chipChange }) => ({
    chipAdjustments: [...chipAdjustments, { actionId, cause, chips: chipChange, coloredUp: null }],
  }),
  coloredUp: ({ chipAdjustments }, { actionId, value, chipChange }) => ({
    chipAdjustments: [...chipAdjustments, { actionId, cause: "race", chips: chipChange, coloredUp: value }],
  }),
};
