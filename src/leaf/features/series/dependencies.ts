import type { Platform } from "#leaf/platform/index.ts";
import type { Erasure } from "../erasure/index.ts";
import type { Link } from "../link/index.ts";
import type { Lobby } from "../lobby/index.ts";
import type { Players } from "../players/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";

export interface Dependencies extends Platform {
  venue: VenueProfile;
  players: Players;
  tournaments: Tournaments;
  lobby: Lobby;
  erasure: Erasure;
  link: Link;
}
