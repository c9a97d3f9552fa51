import type { Platform } from "#leaf/platform/index.ts";
import type { Players } from "../players/index.ts";
import type { Room } from "../room/index.ts";
import type { Templates } from "../templates/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";

export interface Dependencies extends Platform {
  venue: VenueProfile;
  players: Players;
  templates: Templates;
  room: Room;
  tournaments: Tournaments;
  /** Has this player's phones fetch their profile again. */
  nudge: (playerId: string) => void;
}
