import type { ServedVenue } from "#contract/venue.ts";

let profile = $state.raw<ServedVenue>();

/** No screen is drawn before `isKnown`, so the others can read `current` freely. */
export const venue = {
  get isKnown() {
    return profile !== undefined;
  },
  get current() {
    return profile as ServedVenue;
  },
  set current(view) {
    profile = view;
  },
};
