import type { SharingView } from "#contract/sharing.ts";
import { sponsorFields } from "#contract/themes.ts";
import { themeSchema } from "#domain/screens/themes.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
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
import { sharedCopies, sharedOffers } from "./tables.ts";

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
  pulse: () => void;
}

/** Templates, leagues, themes and sponsors that one venue owns and others follow, through Core. */
export function createSharing(dependencies: Dependencies): Sharing {
  const { db, changes, topics, venue, link, library, leagues, branding } = dependencies;
  const coreId = (): string | null => link.status().core?.venueId ?? null;
  const kinds = {
    template: shareTemplates(library, venue),
    league: shareLeagues(dependencies),
    theme: shareBranding("theme", branding.shelves.theme, themeSchema, ["logoId", "backgroundId"]),
    sponsor: shareBranding("sponsor", branding.shelves.sponsor, sponsorFields, ["imageId"]),
  };
  const scope = { ...dependencies, kinds, coreId };
  const [offers, copies] = [createOffers(scope), createCopies(scope)];

  function keepOnly(change: Change, id: string | null): void {
    for (const side of [offers, copies]) side.keepOnly(change, id);
  }
  link.onLeave((change) => keepOnly(change, null));
  leagues.onReopened(copies.catchUp);

  const view = (): SharingView => ({ offered: offers.view(), received: copies.view() });
  topics.define("sharing", view);

  let hasLooked = false;
  return {
    addRoutes(router) {
      router.answer("GET /sharing", view);
      offers.addRoutes(router);
    },
    // A restore may bring back what was shared through a Core that the venue has since left.
    pulse() {
      if (hasLooked) return;
      const rows = [sharedOffers, sharedCopies].flatMap((table) =>
        db.select({ id: table.coreId }).from(table).all(),
      );
      if (rows.some(({ id }) => id !== coreId()))
        changes.transact(null, (change) => keepOnly(change, coreId()));
      hasLooked = true;
    },
  };
}
