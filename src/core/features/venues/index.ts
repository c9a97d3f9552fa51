import type { Router, VenueGate } from "../../platform/http/router.ts";
import type { Platform } from "../../platform/index.ts";
import type { Broker } from "../broker/index.ts";
import { addEnrolmentRoutes } from "./enrolment.ts";
import { createGate } from "./gate.ts";
import { createKeys } from "./keys.ts";
import { addVenueRoutes } from "./routes.ts";

export { makeCode } from "./enrolment.ts";
export { addVenue, lockVenue, requireWriter, venueView, type VenueRow } from "./store.ts";

export interface Venues {
  gate: VenueGate;
  addRoutes: (router: Router) => void;
}

export function createVenues(platform: Platform, broker: Broker): Venues {
  const keys = createKeys(platform, broker);
  return {
    gate: createGate(platform, keys),
    addRoutes(router) {
      addVenueRoutes(router, platform, keys);
      addEnrolmentRoutes(router, platform, keys);
    },
  };
}
