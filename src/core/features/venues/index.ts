import type { Router, VenueGate } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Tx } from "../../platform/storage/database.ts";
import type { Broker } from "../broker/index.ts";
import { addEnrolmentRoutes } from "./enrolment.ts";
import { createGate } from "./gate.ts";
import { createKeys } from "./keys.ts";
import { addReportRoutes } from "./reports.ts";
import { addVenueRoutes } from "./routes.ts";

export { makeCode } from "./enrolment.ts";
export { addVenue, lockVenue, requireWriter, type VenueRow } from "./store.ts";
export { VENUE_VIEWS, venueView } from "./views.ts";

/** It runs as the venue, with the venue locked. */
type Listener = (tx: Tx, venueId: string) => Promise<void>;

export interface Venues {
  gate: VenueGate;
  onRenamed: (listener: Listener) => void;
  /** By its own wish. A revocation is not that: the venue may be back with a new code. */
  onLeft: (listener: Listener) => void;
  /** By enrolling or by rotating. */
  onKeysIssued: (listener: Listener) => void;
  /** All of them, by a revocation or by its leaving. */
  onKeysEnded: (listener: Listener) => void;
  addRoutes: (router: Router) => void;
}

export function createVenues(platform: Platform, broker: Broker): Venues {
  const [renamed, left]: [Listener[], Listener[]] = [[], []];
  const [issued, ended]: [Listener[], Listener[]] = [[], []];
  const tell =
    (listeners: Listener[]): Listener =>
    async (tx, venueId) => {
      for (const listener of listeners) await listener(tx, venueId);
    };
  const keys = createKeys(platform, broker, { onIssued: tell(issued), onEnded: tell(ended) });
  return {
    onKeysIssued: (listener) => void issued.push(listener),
    onKeysEnded: (listener) => void ended.push(listener),
    onRenamed: (listener) => void renamed.push(listener),
    onLeft: (listener) => void left.push(listener),
    gate: createGate(platform, keys),
    addRoutes(router) {
      addReportRoutes(router, platform);
      addVenueRoutes(router, platform, keys, tell(renamed));
      addEnrolmentRoutes(router, platform, keys, tell(left));
    },
  };
}
