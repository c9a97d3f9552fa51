import type { Platform } from "#leaf/platform/index.ts";
import type { Media } from "../media/index.ts";
import { createSponsors } from "./sponsors.ts";
import { createThemes, type Themes } from "./themes.ts";

export type Branding = Themes;

export function createBranding(platform: Platform, media: Media): Branding {
  const themes = createThemes(platform, media);
  const sponsors = createSponsors(platform, media);
  platform.topics.define("branding", () => ({ theme: themes.themeFor(null), sponsors: sponsors.all() }));

  return {
    ...themes,
    addRoutes(router) {
      themes.addRoutes(router);
      sponsors.addRoutes(router);
    },
  };
}
