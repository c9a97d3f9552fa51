import type { SharingView } from "#contract/sharing.ts";
import { sponsorFields } from "#contract/themes.ts";
import { themeSchema } from "#domain/screens/themes.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Branding } from "../branding/index.ts";
import type { LeagueBooks, Leagues } from "../leagues/index.ts";
import type { Link } from "../link/index.ts";
import type { Media } from "../media/index.ts";
import type { Library } from "../templates/index.ts";
import type { Tournaments } from "../tournaments/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import { createCopies } from "./copies.ts";
import { shareBranding } from "./kinds/branding.ts";
import { shareLeagues } from "./kinds/league.ts";
import { shareTemplates } from "./kinds/template.ts";
import { createOffers } from "./offers.ts";

export interface Dependencies extends Platform {
  venue: VenueProfile;
  link: Link;
  media: Media;
  library: Library;
  books: LeagueBooks;
  leagues: Leagues;
  branding: Branding;
  tournaments: Tournaments;
}

export interface Sharing {
  addRoutes: (router: Router) => void;
}

/** Templates, leagues, themes and sponsors that one venue owns and others follow, through Core. */
export function createSharing(dependencies: Dependencies): Sharing {
  const { topics, venue, library, leagues, branding } = dependencies;
  const kinds = {
    template: shareTemplates(library, venue),
    league: shareLeagues(dependencies),
    theme: shareBranding("theme", branding.shelves.theme, themeSchema, ["logoId", "backgroundId"]),
    sponsor: shareBranding("sponsor", branding.shelves.sponsor, sponsorFields, ["imageId"]),
  };
  const scope = { ...dependencies, kinds };
  const [offers, copies] = [createOffers(scope), createCopies(scope)];

  leagues.onReopened(copies.catchUp);

  const view = (): SharingView => ({ offered: offers.view(), received: copies.view() });
  topics.define("sharing", view);

  return {
    addRoutes(router) {
      router.answer("GET /sharing", view);
      offers.addRoutes(router);
    },
  };
}
