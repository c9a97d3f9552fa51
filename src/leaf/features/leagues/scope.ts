import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Operators } from "../operators/index.ts";
import type { Players } from "../players/index.ts";
import type { Nights, Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import type { LeagueBooks } from "./books.ts";

/** What the leagues' routes work with. */
export interface Scope extends Platform, LeagueBooks {
  venue: VenueProfile;
  operators: Operators;
  players: Players;
  nights: Nights;
  tournaments: Tournaments;
  /** Told when a season is taken out of the archive. */
  reopeners: ((change: Change, seasonId: string) => void)[];
}
