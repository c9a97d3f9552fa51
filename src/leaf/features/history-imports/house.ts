import { and, eq } from "drizzle-orm";
import type { Platform } from "#leaf/platform/index.ts";
import { createLeagueBooks, type LeagueBooks } from "../leagues/index.ts";
import type { Players } from "../players/index.ts";
import { createLibrary, type Library } from "../templates/index.ts";
import { createNights, type Nights } from "../tournaments/index.ts";
import { historyLinks, type LinkKind } from "./tables.ts";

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

/** What an earlier import took this key for. It may since have been deleted. */
export function linkedId({ db }: House, kind: LinkKind, key: string): string | undefined {
  const isIt = and(eq(historyLinks.kind, kind), eq(historyLinks.key, key));
  return db.select({ id: historyLinks.id }).from(historyLinks).where(isIt).get()?.id;
}
