import type { Live } from "#client/live.ts";
import { isBetweenStages } from "#client/progress/stage.ts";
import { watchForCues, watchShotClock, type Cue } from "#client/sound/cues.ts";

const LOOK_EVERY_MS = 100;
/** What arrives this soon after the link returns may have happened at any time while it was down. */
const CATCH_UP_MS = 1500;

/** Plays a tournament's cues, whatever view is on. Returns the way to stop. */
export function announce(live: Live, id: string, play: (cue: Cue) => void): () => void {
  const tournaments = live.view("tournaments/{id}", { id });
  const schedules = live.view("tournaments/{id}/schedule", { id });
  const [clockCue, shotCue] = [watchForCues(), watchShotClock()];
  let caughtUpAtMs = 0;
  let isOffline = false;
  let [tournament, schedule] = [tournaments.get(), schedules.get()];

  function look(isSilent: boolean): void {
    if (!tournament || !schedule) return;
    const nowMs = live.serverNowMs();
    const cues = [
      clockCue(tournament.clock, schedule.levels, tournament.warningSeconds, nowMs),
      shotCue(tournament.shotClock, nowMs),
    ];
    // Once every table is won, the clock may run on unseen.
    if (isSilent || isBetweenStages(tournament)) return;
    for (const cue of cues) if (cue) play(cue);
  }

  function onView(): void {
    const isCatchingUp = performance.now() < caughtUpAtMs;
    // What the screen's own count has just reached is news all the same.
    if (isCatchingUp) look(false);
    [tournament, schedule] = [tournaments.get(), schedules.get()];
    if (isCatchingUp) look(true);
  }

  const timer = setInterval(() => look(false), LOOK_EVERY_MS);
  const stops = [
    tournaments.subscribe(onView),
    schedules.subscribe(onView),
    live.link.subscribe(({ state }) => {
      if (isOffline) caughtUpAtMs = performance.now() + CATCH_UP_MS;
      isOffline = state === "offline";
    }),
  ];
  return () => {
    clearInterval(timer);
    for (const stop of stops) stop();
  };
}
