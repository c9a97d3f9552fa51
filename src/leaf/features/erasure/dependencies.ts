import type { Platform } from "#leaf/platform/index.ts";
import type { Leagues } from "../leagues/index.ts";
import type { Lobby } from "../lobby/index.ts";
import type { Media } from "../media/index.ts";
import type { Players } from "../players/index.ts";
import type { Receipts } from "../receipts/index.ts";
import type { Screens } from "../screens/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";

export interface Dependencies extends Platform {
  dataDir: string;
  venue: VenueProfile;
  players: Players;
  tournaments: Tournaments;
  leagues: Leagues;
  lobby: Lobby;
  receipts: Receipts;
  media: Media;
  screens: Screens;
  /** Spelled out, because backups erase too and so import this feature. */
  backups: { placeNames: () => string[]; purge: () => Promise<string | null> };
  /** Each has a feature drop what it holds in memory, once an erasure is committed. */
  caches: (() => void)[];
}
