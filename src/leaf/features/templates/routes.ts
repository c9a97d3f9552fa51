import { libraryKinds } from "#contract/templates.ts";
import { BLOCK_KINDS, type Draft, type Kind } from "#domain/structures/blocks.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { nameForCopy } from "#domain/words.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { requireBlocks, requireUnused } from "./references.ts";
import { saveAsTemplate } from "./save-as-template.ts";
import type { Item, Store } from "./store.ts";
import type { Views } from "./views.ts";

export interface TournamentsInUse {
  get: (id: string) => Tournament;
  unfinished: () => Tournament[];
}

export function addLibraryRoutes(
  router: Router,
  store: Store,
  views: Views,
  tournaments: TournamentsInUse,
): void {
  for (const kind of [...BLOCK_KINDS, "pointsFormula", "template"] as const) {
    const { path } = libraryKinds[kind];
    // The compiler cannot tie a path to its kind; the tests hold each reply to its schema.
    const view = views.of[kind] as (item: Item<Kind>) => never;

    const checked = (draft: Draft<Kind>): Draft<Kind> => {
      if ("chipSetId" in draft) requireBlocks(store, draft);
      return draft;
    };

    router.answer(`GET /${path}`, ({ query }) => pageOfList(store.list(kind), query, view));

    router.answer(`GET /${path}/{id}`, ({ params }) => view(store.get(kind, params.id)));

    router.command(`POST /${path}`, ({ body }, change) => view(store.create(change, kind, checked(body))));

    router.command(`PUT /${path}/{id}`, ({ params, body }, change) =>
      view(store.replace(change, kind, params.id, checked(body))),
    );

    router.command(`DELETE /${path}/{id}`, ({ params }, change) => {
      requireUnused(store, kind, params.id, tournaments.unfinished());
      store.remove(change, kind, params.id);
      return {};
    });

    router.command(`POST /${path}/{id}/duplicate`, ({ params, body }, change) => {
      const original = store.get(kind, params.id);
      const name = body.name ?? nameForCopy(original.name, store.list(kind));
      return view(store.create(change, kind, { ...original, name }));
    });
  }

  router.answer("GET /tournament-templates/{id}/expanded", ({ params }) =>
    views.expanded(store.get("template", params.id)),
  );

  router.command("POST /tournaments/{id}/save-as-template", ({ params, body }, change) =>
    views.of.template(saveAsTemplate(store, change, tournaments.get(params.id), body.name)),
  );
}
