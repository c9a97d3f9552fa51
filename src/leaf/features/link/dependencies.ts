import type { Platform } from "#leaf/platform/index.ts";
import type { Media } from "../media/index.ts";
import type { Operators } from "../operators/index.ts";
import type { Players } from "../players/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import type { Scope } from "./session.ts";

export interface Dependencies extends Platform {
  venue: VenueProfile;
  operators: Operators;
  players: Players;
  tournaments: Tournaments;
  media: Media;
  report: Scope["report"];
  /** It never calls Core, whatever keys it holds. */
  isCutOff: boolean | undefined;
}
