import type { ServedVenue } from "#contract/venue.ts";
import { live } from "./connection.svelte.ts";

let profile = $state.raw<ServedVenue>();
live.view("venue").subscribe((view) => (profile = view));

/** No screen is drawn before `isKnown`, so the others can read `current` freely. */
export const venue = {
  get isKnown() {
    return profile !== undefined;
  },
  get current() {
    return profile as ServedVenue;
  },
};
