import type { Platform } from "#leaf/platform/index.ts";
import { createLeagueBooks, type LeagueBooks } from "../leagues/index.ts";
import type { Players } from "../players/index.ts";
import { createLibrary, type Library } from "../templates/index.ts";
import { createNights, type Nights } from "../tournaments/index.ts";

/** All that history is imported into. It needs no server, and making it writes nothing. */
export interface House extends Platform {
  players: Players;
  nights: Nights;
  leagues: LeagueBooks;
  library: Library;
}

export function openHouse(platform: Platform, players: Players): House {
  const nights = createNights(platform, players);
  return {
    ...platform,
    players,
    nights,
    leagues: createLeagueBooks(platform, players, nights),
    library: createLibrary(platform),
  };
}
