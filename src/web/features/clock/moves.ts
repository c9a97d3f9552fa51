import Undo2 from "@lucide/svelte/icons/undo-2";
import type { MovedClock } from "#contract/clock.ts";
import { positionAfter, positionBefore } from "#domain/tournament/clock/rows.ts";
import { isDayStopped, type OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";

/** This device's latest move of each clock. */
const lastMoves = new WeakMap<OpenTournament, string>();

export function canMove(tournament: OpenTournament): boolean {
  const { canRun, isPlaying, floor } = tournament;
  return canRun && isPlaying && !floor.interruption && !isDayStopped(tournament);
}

export function hasNext({ settings, clock }: OpenTournament): boolean {
  return positionAfter(settings.levels, clock.position) !== null;
}

export function hasPrevious({ settings, clock }: OpenTournament): boolean {
  return positionBefore(settings.levels, clock.position) !== null;
}

export async function undoLastMove(tournament: OpenTournament): Promise<void> {
  const actionId = lastMoves.get(tournament);
  if (!actionId) throw new Error("This device has no clock move to undo.");
  await api.call("POST /tournaments/{id}/clock/undo", { id: tournament.id, body: { actionId } });
  lastMoves.delete(tournament);
  toast.success("Undone");
}

export interface Moves {
  next: () => Promise<void>;
  previous: () => Promise<void>;
  jump: (position: number) => Promise<void>;
  addTime: (seconds: number) => Promise<void>;
  setTime: (seconds: number) => Promise<void>;
  startBreak: (minutes: number) => Promise<void>;
  endBreak: () => Promise<void>;
}

/** Each move names the row that the director was looking at, so it never lands on one that began meanwhile. */
export function movesOf(tournament: OpenTournament, fromPosition = tournament.clock.position): Moves {
  const { id } = tournament;
  const from = { fromPosition };

  async function offerUndo(call: Promise<MovedClock>): Promise<void> {
    const { actionId, summary } = await call;
    lastMoves.set(tournament, actionId);
    toast.success(summary, { label: "Undo", icon: Undo2, run: () => undoLastMove(tournament) });
  }

  return {
    next: () => offerUndo(api.call("POST /tournaments/{id}/clock/next", { id, body: from })),
    previous: () => offerUndo(api.call("POST /tournaments/{id}/clock/previous", { id, body: from })),
    jump: (position) =>
      offerUndo(api.call("POST /tournaments/{id}/clock/jump", { id, body: { ...from, position } })),
    addTime: (seconds) =>
      offerUndo(api.call("POST /tournaments/{id}/clock/add-time", { id, body: { ...from, seconds } })),
    setTime: (seconds) =>
      offerUndo(api.call("POST /tournaments/{id}/clock/set-time", { id, body: { ...from, seconds } })),
    startBreak: (minutes) =>
      offerUndo(api.call("POST /tournaments/{id}/clock/break", { id, body: { ...from, minutes } })),
    endBreak: () => offerUndo(api.call("POST /tournaments/{id}/clock/break/end", { id, body: from })),
  };
}
