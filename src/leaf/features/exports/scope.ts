import type { Branding } from "../branding/index.ts";
import type { House } from "../history-imports/index.ts";
import type { Media } from "../media/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";

/** What exports are made from. */
export interface Scope extends House {
  venue: VenueProfile;
  tournaments: Tournaments;
  branding: Branding;
  media: Media;
}
