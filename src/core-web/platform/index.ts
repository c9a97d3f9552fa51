import { venue } from "#web/platform/venue.svelte.ts";

export * from "#web/platform/format.ts";
export { pagedResource, resource, type Resource } from "#web/platform/resource.svelte.ts";
export { leaveForProvider, returnFromProvider } from "#web/platform/sign-on.ts";
export { theme } from "#web/platform/theme.svelte.ts";
export { formatAgo } from "./ago.ts";
export { refreshing } from "./refreshing.svelte.ts";
export { admin, person } from "./session.svelte.ts";

// Core is no venue, so dates and numbers follow the reader's device. Money always comes with its currency.
const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();
venue.current = {
  id: "",
  name: "Felt",
  locale,
  timeZone,
  currency: { code: "EUR", exponent: 2 },
  cashUnit: 100,
  countsBlind: false,
  isSetUp: true,
  isHosted: false,
};
