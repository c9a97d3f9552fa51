import { icmAmounts, quoteDeal } from "#domain/deals/quote.ts";

/** What can be handed to a worker thread. */
export const jobs = { icmAmounts, quoteDeal };
