import type { EntryEvent } from "#domain/tournament/entries/events.ts";
import { stackOf } from "#domain/tournament/entries/sale.ts";
import type { Bust } from "#domain/tournament/state.ts";
import { listed } from "#domain/words.ts";
import { few, type Sentences, type Words } from "./words.ts";

const removed = {
  left: "gave up their stack",
  disqualified: "was disqualified",
  forfeited: "was disqualified and is placed last",
};

export const busted = (busts: readonly Bust[], say: Words): string =>
  few(
    busts,
    ({ entryId, by, removal }) =>
      `${say.name(entryId)} ${removal ? removed[removal] : "busted"}${by.length > 0 ? `, knocked out by ${listed(by.map(say.name))}` : ""}`,
  );

export const entriesSentences: Sentences<EntryEvent> = {
  entered({ sale, seat, waitsForDraw }, say) {
    const verb = sale.kind === "buyIn" ? "bought in" : "re-entered";
    const price = `${say.money(sale.price.amount)}${sale.ticket ? " with a ticket" : ""}`;
    const place = seat ? say.seat(seat) : waitsForDraw ? "in the draw" : "alternate";
    const bonus =
      sale.bonuses.length > 0 ? `, with ${say.chips(stackOf(sale) - sale.price.chips)} bonus chips` : "";
    return `${say.name(sale.entryId)} ${verb} for ${price}: ${place}${bonus}`;
  },
  busted: ({ busts, before }, say) => `${before === null ? "" : "Earlier: "}${busted(busts, say)}`,
  registrationSet: ({ registration }) => (registration === "closed" ? "Closed entries" : "Reopened entries"),
};
