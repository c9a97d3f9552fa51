import type { Router } from "../../platform/http/router.ts";
import type { Tx } from "../../platform/storage/database.ts";
import { addAccountRoutes } from "./accounts.ts";
import { addCareerRoutes } from "./career.ts";
import { followVenues } from "./following.ts";
import { identify, type Identity } from "./identities.ts";
import { addLinkRoutes } from "./linking.ts";
import { idsOf, linksOf, withIds } from "./links.ts";
import { addPublicPage } from "./page/index.ts";
import { createPasswords } from "./passwords.ts";
import { addPrivacyRoutes } from "./privacy.ts";
import { addProfileRoutes } from "./profile.ts";
import type { Dependencies, Hooks, Played, Scope, SeriesStanding, Whose } from "./scope.ts";
import { createPeopleStore } from "./store.ts";
import { bury } from "./tombstones.ts";

export type { Identity, Whose };

/** Felt profiles, and who is behind the venues' players. The hooks run with the platform's role. */
export interface People {
  /** For each of these ids. It works as that venue, or as the platform. */
  identify: (tx: Tx, venueId: string, playerIds: string[]) => Promise<Map<string, Identity>>;
  /** The ids that count as this player's at their venue, their own first. */
  idsOf: (tx: Tx, venueId: string, playerId: string) => Promise<string[]>;
  /** Anonymises these records here, and has their venue erase them. Lock the venue first. No hook hears of it. */
  eraseAt: (tx: Tx, played: Played) => Promise<void>;
  whose: (tx: Tx, personId: string) => Promise<Whose>;
  /** In the erasure's transaction, once `identify` no longer names them. With no venues, only the profile goes. */
  onErase: (forget: (tx: Tx, whose: Whose) => Promise<void>) => void;
  /** Adds a part to every export. */
  onExport: (name: string, part: (tx: Tx, whose: Whose) => Promise<unknown>) => void;
  /** Adds to the standings on a person's page. */
  onStandings: (find: (tx: Tx, whose: Whose) => Promise<SeriesStanding[]>) => void;
  addRoutes: (router: Router) => void;
}

export function createPeople(dependencies: Dependencies): People {
  const store = createPeopleStore(dependencies.secrets);
  const hooks: Hooks = { erase: [], export: new Map(), standings: [] };
  const scope: Scope = { ...dependencies, store, hooks, passwords: createPasswords(dependencies, store) };
  followVenues(scope);

  return {
    identify: (tx, venueId, playerIds) => identify(scope, tx, venueId, playerIds),
    idsOf,
    eraseAt: (tx, played) => bury(scope, tx, played),
    whose: async (tx, personId) => ({ personId, venues: await withIds(tx, await linksOf(tx, personId)) }),
    onErase: (forget) => void hooks.erase.push(forget),
    onExport: (name, part) => void hooks.export.set(name, part),
    onStandings: (find) => void hooks.standings.push(find),
    addRoutes(router) {
      for (const add of [
        addAccountRoutes,
        addProfileRoutes,
        addLinkRoutes,
        addCareerRoutes,
        addPublicPage,
        addPrivacyRoutes,
      ])
        add(router, scope);
    },
  };
}
