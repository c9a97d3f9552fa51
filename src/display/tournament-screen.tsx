import type { VNode } from "preact";
import { readMoment, startsInMs } from "#client/moment.ts";
import { useBackdrop } from "./backdrop.ts";
import { useRedrawAt, useStore } from "./hooks.ts";
import { Board } from "./views/board/board.tsx";
import { Cancelled } from "./views/cancelled.tsx";
import { tournamentViews, venueViews } from "./views/index.ts";
import { Podium } from "./views/podium.tsx";
import type { Scene, Show } from "./views/scene.ts";

interface Props {
  show: Show;
  id: string;
  /** Shown until the tournament has arrived. */
  meanwhile: VNode;
}

function viewOf(scene: Scene): VNode {
  // The venue's views get the scene too, for their strip with the time and blinds.
  const VenueView = venueViews[scene.view];
  if (VenueView) return <VenueView {...scene} />;
  if (scene.tournament.phase === "cancelled") return <Cancelled {...scene} />;
  const View = tournamentViews[scene.view];
  if (View) return <View {...scene} />;
  if (scene.tournament.phase === "completed") return <Podium {...scene} />;
  return <Board {...scene} />;
}

/** Until a falling count, which may be below zero, reaches its next whole second. */
function untilNextSecondMs(leftMs: number): number {
  return ((leftMs % 1000) + 1000) % 1000 || 1000;
}

/** Follows one tournament, and draws it again whenever its clock shows a new second. */
export function TournamentScreen({ show, id, meanwhile }: Props): VNode {
  const { live } = show;
  const tournament = useStore(live.view("tournaments/{id}", { id }));
  const schedule = useStore(live.view("tournaments/{id}/schedule", { id }));
  const players = useStore(live.view("tournaments/{id}/players", { id }));
  const backdrop = useBackdrop(show, tournament ?? show.venue);
  const { nowMs, wallMs } = backdrop;
  const moment = tournament && schedule && readMoment(tournament, schedule.levels, nowMs);
  const timerMs =
    moment?.clock.state === "running" ? moment.countdownMs : tournament && startsInMs(tournament, wallMs);
  // The shot clock's seconds are out of step with the timer's.
  const waitMs = Math.min(
    untilNextSecondMs(timerMs ?? -wallMs),
    untilNextSecondMs(moment?.shotClockLeftMs ?? 0),
  );
  useRedrawAt(nowMs + waitMs, live.serverNowMs);

  if (!tournament || !schedule || !players || !moment) return meanwhile;
  return viewOf({ ...backdrop, tournament, schedule, players, moment });
}
