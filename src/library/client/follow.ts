import { clockAt, countdownMs, levelNumberAt } from "#domain/tournament/clock/arithmetic.ts";
import { blindsAt } from "../blinds.ts";
import { ApiError } from "./api-error.ts";
import type { Follow } from "./stores.ts";
import type { LiveTournament } from "./types.ts";

const RETRY_MS = 2000;

/** The venue sends the clock's anchor, and each second is counted from it here. */
export function followTournament(id: string): Follow<LiveTournament> {
  return ({ live, set }) => {
    const view = live.view("tournaments/{id}", { id });
    const schedule = live.view("tournaments/{id}/schedule", { id });
    let timer: ReturnType<typeof setTimeout> | undefined;

    function read(): void {
      clearTimeout(timer);
      const [tournament, levels] = [view.get(), schedule.get()?.levels];
      if (!tournament || !levels) return;
      const clock = clockAt(tournament.clock, levels, Math.floor(live.serverNowMs()));
      if (clock.state === "running") timer = setTimeout(read, countdownMs(clock, levels) % 1000 || 1000);
      set({
        ...tournament,
        clock: { ...clock, level: levelNumberAt(levels, clock.position) },
        levels,
        ...blindsAt(clock, levels),
      });
    }

    view.subscribe(read);
    schedule.subscribe(read);
    return () => clearTimeout(timer);
  };
}

/** Long lists are not broadcast, so the floor's revision says when to fetch. Changes during a fetch share the next. */
export function followList<Item>(id: string, fetchAll: () => Promise<Item[]>): Follow<Item[]> {
  return ({ live, set, refuse }) => {
    const floor = live.view("tournaments/{id}/floor", { id });
    let shown: number | undefined;
    let isFetching = false;
    let isStopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function catchUp(): void {
      const revision = floor.get()?.revision;
      if (isFetching || isStopped || revision === undefined || revision === shown) return;
      isFetching = true;
      clearTimeout(timer);
      void fetchAll().then(
        (items) => {
          [isFetching, shown] = [false, revision];
          catchUp();
          set(items);
        },
        (error: unknown) => {
          isFetching = false;
          if (!isStopped) timer = setTimeout(catchUp, RETRY_MS);
          if (error instanceof ApiError) refuse(error.code);
        },
      );
    }

    floor.subscribe(catchUp);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  };
}
