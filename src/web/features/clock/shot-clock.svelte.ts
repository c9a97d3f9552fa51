import { shotClockLeftMs } from "#domain/tournament/clock/arithmetic.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, live } from "#web/platform/index.ts";

export const startShotClock = ({ id }: OpenTournament): Promise<unknown> =>
  api.call("POST /tournaments/{id}/shot-clock/start", { id });

export const stopShotClock = ({ id }: OpenTournament): Promise<unknown> =>
  api.call("POST /tournaments/{id}/shot-clock/stop", { id });

/** Whole seconds left, or null with nothing to show. It keeps its own beat, which is not the level's. */
export function followShotClock(tournament: () => OpenTournament): { readonly seconds: number | null } {
  let seconds = $state<number | null>(null);
  $effect(() => {
    const { shotClock } = tournament().view;
    let timer: ReturnType<typeof setTimeout>;
    const step = (): void => {
      const leftMs = shotClockLeftMs(shotClock, live.serverNowMs());
      seconds = leftMs === null ? null : Math.max(0, Math.ceil(leftMs / 1000));
      if (leftMs !== null) timer = setTimeout(step, leftMs > 0 ? (leftMs % 1000) + 2 : 500);
    };
    step();
    return () => clearTimeout(timer);
  });
  return {
    get seconds() {
      return seconds;
    },
  };
}
