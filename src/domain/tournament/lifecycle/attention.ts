import { colorUpDue } from "../chips/color-up.ts";
import { alternates } from "../entries/field.ts";
import { nextStep } from "../formats/summary.ts";
import { FORMAT_STEPS } from "../formats/views.ts";
import { proposeBalance } from "../seating/balance.ts";
import { roomAt, seatedTables } from "../seating/tables.ts";
import type { Tournament } from "../state.ts";

export const FLOOR_NEEDS = [
  "clock",
  ...FORMAT_STEPS,
  "redraw",
  "tableBreak",
  "move",
  "alternate",
  "colorUp",
] as const;

/** The most pressing thing that a tournament is waiting for the floor to do. */
export function floorNeed(tournament: Tournament, nowMs: number): (typeof FLOOR_NEEDS)[number] | null {
  if (tournament.interruption) return "clock";
  const step = nextStep(tournament, nowMs);
  if (step) return step;
  const { tableToBreak, moves, redraw } = proposeBalance(tournament, nowMs);
  if (redraw) return "redraw";
  if (tableToBreak) return "tableBreak";
  if (moves.length > 0) return "move";
  if (alternates(tournament).length > 0 && seatedTables(tournament).some((table) => roomAt(table) > 0))
    return "alternate";
  return colorUpDue(tournament, nowMs) === null ? null : "colorUp";
}
