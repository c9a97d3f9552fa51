import type { VNode } from "preact";
import type { ScreenView } from "#domain/screens/settings.ts";
import { Bracket } from "./bracket/bracket.tsx";
import { FinalTable } from "./lists/final-table.tsx";
import { Lobby } from "./lists/lobby.tsx";
import { Movement } from "./lists/movement.tsx";
import { Prizes } from "./lists/prizes.tsx";
import { Rankings } from "./lists/rankings.tsx";
import { Schedule } from "./lists/schedule.tsx";
import { Seating } from "./lists/seating.tsx";
import { Standings } from "./lists/standings.tsx";
import { Upcoming } from "./lists/upcoming.tsx";
import { Welcome } from "./lists/welcome.tsx";
import type { Backdrop, Scene } from "./scene.ts";

/** These need no tournament. */
export const venueViews: Partial<Record<ScreenView, (backdrop: Backdrop) => VNode>> = {
  lobby: Lobby,
  welcome: Welcome,
  standings: Standings,
  upcoming: Upcoming,
};

/** The clock stands in for any other. */
export const tournamentViews: Partial<Record<ScreenView, (scene: Scene) => VNode>> = {
  rankings: Rankings,
  seating: Seating,
  schedule: Schedule,
  finalTable: FinalTable,
  movement: Movement,
  prizes: Prizes,
  bracket: Bracket,
};
