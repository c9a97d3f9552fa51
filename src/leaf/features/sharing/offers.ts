import { eq } from "drizzle-orm";
import { MAX_OFFER_LENGTH } from "#contract/core/sharing.ts";
import { MAX_OFFERS, type SharingView } from "#contract/sharing.ts";
import { libraryKinds } from "#contract/templates.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { sharedFrom } from "#leaf/platform/storage/shared-items.ts";
import type { Scope } from "./copies.ts";
import { sharedOffers, type OfferRow } from "./tables.ts";

/** The streams whose edits may show in an offer. The venue's has its currency. */
const STREAMS = new Set([
  ...Object.values(libraryKinds).map(({ path }) => path.replace(/s$/, "")),
  ...["league", "season", "theme", "sponsor", "venue"],
]);
const EDITS = new Set(["created", "changed", "deleted"]);

/** What this venue lets Core pass on. */
export interface Offers {
  view: () => SharingView["offered"];
  addRoutes: (router: Router) => void;
}

export function createOffers({ db, topics, kinds, link }: Scope): Offers {
  const all = (): OfferRow[] => db.select().from(sharedOffers).all();
  const find = (id: string): OfferRow | undefined =>
    db.select().from(sharedOffers).where(eq(sharedOffers.id, id)).get();
  const exists = ({ kind, id }: OfferRow): boolean => kinds[kind].stateOf(kind, id) !== undefined;

  function record(change: Change, id: string, before: OfferRow | null, after: OfferRow | null): void {
    const told = (row: OfferRow | null): object | null => row && { name: row.name, kind: row.kind };
    recordEdit(change, { kind: "offer", id, before: told(before), after: told(after) });
    change.afterCommit(() => topics.changed("sharing"));
  }

  function takeBack(change: Change, offer: OfferRow): void {
    db.delete(sharedOffers).where(eq(sharedOffers.id, offer.id)).run();
    record(change, offer.id, offer, null);
  }

  link.onLeave((change) => {
    for (const offer of all()) takeBack(change, offer);
  });

  link.offer("offer", {
    touchedBy: ({ kind, id, type }) =>
      kind === "offer" ? [id] : STREAMS.has(kind) && EDITS.has(type) ? "all" : [],
    allIds: () => all().map(({ id }) => id),
    read(id) {
      const kind = find(id)?.kind;
      const packed = kind && kinds[kind].pack(id);
      return packed ? { kind, ...packed } : null;
    },
    mediaIdsOf: ({ imageIds }) => imageIds,
  });

  return {
    view: () =>
      all()
        .filter(exists)
        .map(({ kind, id }) => ({ kind, id })),
    addRoutes(router) {
      router.command("PUT /sharing/offers/{id}", ({ params: { id }, body: { kind } }, change) => {
        const { name, content } = kinds[kind].pack(id) ?? refuseMissing(`own ${kind}`);
        if (!link.isJoined()) refuse("no_core", "Sharing goes through Core. Join one first.");
        const from = sharedFrom(db, id);
        if (from !== null)
          refuse("shared_read_only", `${name} is shared from ${from}, and can be offered only there.`);
        if (JSON.stringify(content).length > MAX_OFFER_LENGTH)
          refuse(
            "offer_too_large",
            `${name} is over 2 MB, which is too large to share. Use smaller pictures.`,
          );
        if (find(id)) return {};
        for (const gone of all().filter((each) => !exists(each))) takeBack(change, gone);
        if (all().length >= MAX_OFFERS)
          refuse("too_many_offers", `A venue offers at most ${MAX_OFFERS} things. Take one back first.`);
        const offer = { id, kind, name };
        db.insert(sharedOffers).values(offer).run();
        record(change, id, null, offer);
        return {};
      });
      router.command("DELETE /sharing/offers/{id}", ({ params }, change) => {
        takeBack(change, find(params.id) ?? refuseMissing("offer"));
        return {};
      });
    },
  };
}
