import type { Evolvers } from "../state.ts";
import type { Anchor } from "./arithmetic.ts";
import type { Interruption, PauseReason, ShotClock } from "./state.ts";

/** What the director asked for. */
export type ClockMove =
  | { kind: "next" | "previous" | "jump" | "endBreak" }
  | { kind: "addTime" | "setTime" | "startBreak"; seconds: number };

/** Where the clock came to. */
export interface Arrival {
  clock: Anchor;
  level: number;
  isBreak: boolean;
}

export type ClockEvent =
  | { type: "paused"; clock: Anchor; reason: PauseReason | null }
  | { type: "pauseExplained"; reason: PauseReason | null }
  | { type: "resumed"; clock: Anchor }
  | ({ type: "levelChanged" } & Arrival)
  | ({ type: "clockMoved"; actionId: string; move: ClockMove; from: Anchor } & Arrival)
  | ({ type: "clockMoveUndone"; actionId: string; undoes: string } & Arrival)
  | { type: "clockInterrupted"; clock: Anchor; interruption: Interruption }
  | { type: "shotClockStarted"; shotClock: ShotClock }
  | { type: "shotClockStopped" };

export const clockEvolvers: Evolvers<ClockEvent> = {
  paused: (_, { clock, reason }) => ({ clock, pauseReason: reason }),
  pauseExplained: (_, { reason }) => ({ pauseReason: reason }),
  resumed: (_, { clock }) => ({ clock, interruption: null, pauseReason: null }),
  levelChanged: (_, { clock }) => ({ clock }),
  clockMoved: ({ settings, pauseReason }, { clock, actionId, from }) => ({
    clock,
    pauseReason: clock.state === "running" ? null : pauseReason,
    lastClockMove: { actionId, from, levels: settings.levels },
  }),
  clockMoveUndone: ({ undone, pauseReason }, { clock, actionId, undoes }) => ({
    clock,
    pauseReason: clock.state === "running" ? null : pauseReason,
    lastClockMove: null,
    undone: { ...undone, [undoes]: actionId },
  }),
  clockInterrupted: (_, { clock, interruption }) => ({ clock, interruption, shotClock: null }),
  shotClockStarted: (_, { shotClock }) => ({ shotClock }),
  shotClockStopped: () => ({ shotClock: null }),
};
