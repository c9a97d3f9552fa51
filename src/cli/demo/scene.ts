import type { Client } from "#client/http.ts";
import type { PlayerView } from "#contract/players.ts";
import type { Timeline } from "./timeline.ts";

/** What each step of the demo works with. Steps use the API alone, as staff would. */
export interface Scene {
  timeline: Timeline;
  /** Logged in as an admin, as floor staff at the desk, and as floor staff among the tables. */
  director: Client;
  desk: Client;
  floor: Client;
  players: PlayerView[];
  /** What its weekly nights count in, once there is a league. */
  leagueIds?: string[];
  /** The room's tables, in order, as plans for a tournament. */
  tables: { roomTableId: string }[];
}
