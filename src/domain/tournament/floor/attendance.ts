import { findSeated } from "../entries/field.ts";
import { requireUnfinished } from "../lifecycle/stage.ts";
import type { Context, Tournament } from "../state.ts";
import type { FloorEvent } from "./events.ts";

export interface MarkAttendance {
  entryId: string;
  isAbsent: boolean;
}

/** A mark is a report: the stack keeps its seat, and is blinded off. Two who report the same keep the first time. */
export function markAttendance(
  tournament: Tournament,
  { entryId, isAbsent }: MarkAttendance,
  { wallMs }: Context,
): FloorEvent[] {
  requireUnfinished(tournament);
  findSeated(tournament, entryId);
  const wasAbsent = tournament.absences.some((absence) => absence.entryId === entryId);
  return wasAbsent === isAbsent ? [] : [{ type: "attendanceMarked", entryId, isAbsent, atMs: wallMs }];
}
