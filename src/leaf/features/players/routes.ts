import { likenessTiers } from "#domain/players/queries.ts";
import { Refusal, refuseField } from "#domain/refusal.ts";
import { cursorOf, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant } from "#leaf/platform/index.ts";
import type { Search } from "./search.ts";
import type { PlayerStore } from "./store.ts";
import { seenBy, seesContacts } from "./views.ts";

const MOST_SIMILAR = 10;

export function addPlayerRoutes(router: Router, store: PlayerStore, search: Search): void {
  router.answer("GET /players", ({ query, actor }) => {
    const offset = cursorOf(query) ?? 0;
    const found = search.find({
      text: query.q?.trim() ?? "",
      seesContacts: seesContacts(actor),
      isBarredOnly: query.only === "barred",
      offset,
      limit: query.limit + 1,
    });
    return pageOfRows(
      found,
      query.limit,
      () => offset + query.limit,
      (player) => ({ ...seenBy(actor, player), match: player.match }),
    );
  });

  router.answer("GET /players/similar", ({ query }) => ({
    items: search
      .ranked(likenessTiers(query), MOST_SIMILAR)
      .map(([id, likeness]) => ({ ...store.get(id), likeness })),
    nextCursor: null,
  }));

  router.answer("GET /players/{id}", ({ params, actor }) => seenBy(actor, store.get(params.id)));
  router.command("POST /players", ({ body }, change) => store.add(change, body));
  router.command("PATCH /players/{id}", ({ params, body }, change) => store.edit(change, params.id, body));

  router.command("PUT /players/{id}/bar", ({ params, body: { reason, until } }, change) => {
    const untilMs = until === null ? null : Date.parse(until);
    if (untilMs !== null && untilMs <= change.atMs) refuseField("until", "Must be in the future.");
    const barred = { reason, until: untilMs === null ? null : instant(untilMs) };
    return store.edit(change, params.id, { barred });
  });
  router.command("DELETE /players/{id}/bar", ({ params }, change) =>
    store.edit(change, params.id, { barred: null }),
  );

  router.answer("GET /cards/{code}", ({ params }) => {
    const holder = search.byCard(params.code);
    if (holder) return store.get(holder.id);
    throw new Refusal(
      "missing",
      "card_not_found",
      "That card is not known here. It may have been replaced: search by name.",
    );
  });
}
