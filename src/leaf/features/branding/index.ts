import type { Platform } from "#leaf/platform/index.ts";
import type { Media } from "../media/index.ts";
import { createSponsors, type Sponsors } from "./sponsors.ts";
import { createThemes, type Themes } from "./themes.ts";

export type { Shelf } from "./shelf.ts";

export interface Branding extends Omit<Themes, "shelf"> {
  shelves: { theme: Themes["shelf"]; sponsor: Sponsors["shelf"] };
}

export function createBranding(platform: Platform, media: Media): Branding {
  const themes = createThemes(platform, media);
  const sponsors = createSponsors(platform, media);
  platform.topics.define("branding", () => ({ theme: themes.themeFor(null), sponsors: sponsors.all() }));

  return {
    ...themes,
    shelves: { theme: themes.shelf, sponsor: sponsors.shelf },
    addRoutes(router) {
      themes.addRoutes(router);
      sponsors.addRoutes(router);
    },
  };
}
