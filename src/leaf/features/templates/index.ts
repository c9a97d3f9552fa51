import type { Denomination } from "#domain/structures/chip-set.ts";
import type { SettingsInput } from "#domain/tournament/settings.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { VenueProfile } from "../venue/index.ts";
import { addLibraryRoutes, type TournamentsInUse } from "./routes.ts";
import { createStore } from "./store.ts";
import { createViews } from "./views.ts";

export { isInUse } from "./references.ts";
export { saveAsTemplate } from "./save-as-template.ts";
export { createStore as createLibrary, type Store as Library } from "./store.ts";

export interface Templates {
  /** What a new tournament copies. */
  settingsOf: (templateId: string) => SettingsInput;
  chipSet: (id: string) => { id: string; name: string; denominations: Denomination[] };
  addRoutes: (router: Router, tournaments: TournamentsInUse) => void;
}

export function createTemplates(platform: Platform, venue: VenueProfile): Templates {
  const store = createStore(platform);
  const views = createViews(store, venue);
  return {
    settingsOf: (templateId) => views.settings(store.get("template", templateId)),
    chipSet(id) {
      const { name, denominations } = store.get("chipSet", id);
      return { id, name, denominations };
    },
    addRoutes(router, tournaments) {
      addLibraryRoutes(router, store, views, tournaments);
    },
  };
}
