import type { PayoutEvent } from "#domain/tournament/payouts/events.ts";
import { counted, ordinal } from "#domain/words.ts";
import { few, type Sentences } from "./words.ts";

export const payoutsSentences: Sentences<PayoutEvent> = {
  payoutsPublished: ({ payouts }) => `Published the payouts: ${counted(payouts.length, "place")}`,
  payoutsWithdrawn: () => "The payouts changed, and are a draft again",
  awarded: ({ awards }, say) =>
    few(
      awards.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)),
      ({ entryId, place, before, after }) =>
        after === 0
          ? `${say.name(entryId)} is no longer due ${say.money(before)}`
          : `${say.name(entryId)} takes ${say.money(after)} ${place === null ? "by the deal" : `for ${ordinal(place)}`}`,
    ),
};
