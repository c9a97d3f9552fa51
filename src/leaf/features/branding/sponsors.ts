import { eq, max } from "drizzle-orm";
import { MAX_SPONSORS, type SponsorView } from "#contract/themes.ts";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import { FRAMED_VIEWS } from "#domain/screens/settings.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { requireUnshared } from "#leaf/platform/storage/shared-items.ts";
import type { Media } from "../media/index.ts";
import type { Shelf } from "./shelf.ts";
import { sponsors } from "./tables.ts";

type Fields = Omit<SponsorView, "id">;

export interface Sponsors {
  shelf: Shelf<Fields>;
  all: () => SponsorView[];
  addRoutes: (router: Router) => void;
}

type Placed = SponsorView & { position: number };

function tidied(sponsor: SponsorView): SponsorView {
  return { ...sponsor, views: FRAMED_VIEWS.filter((view) => sponsor.views.includes(view)) };
}

export function createSponsors({ db, machine, topics }: Platform, media: Media): Sponsors {
  const { id, position, name, imageId, views, showsAtBreaks } = sponsors;
  const all = (): SponsorView[] =>
    db.select({ id, name, imageId, views, showsAtBreaks }).from(sponsors).orderBy(position).all();
  const find = (id: string): SponsorView => all().find((each) => each.id === id) ?? refuseMissing("sponsor");

  function record(change: Change, id: string, before: SponsorView | null, after: SponsorView | null): void {
    media.replace(change, "imageId", before?.imageId ?? null, after?.imageId ?? null);
    recordEdit(change, { kind: "sponsor", id, before, after });
    change.afterCommit(() => {
      topics.changed("branding");
    });
  }

  function add(change: Change, fields: Fields): SponsorView {
    if (all().length >= MAX_SPONSORS)
      refuse("too_many_sponsors", `A venue holds at most ${MAX_SPONSORS} sponsors. Remove one first.`);
    const after = tidied({ id: machine.newId(), ...fields });
    const last =
      db
        .select({ position: max(position) })
        .from(sponsors)
        .get()?.position ?? 0;
    db.insert(sponsors)
      .values({ ...after, position: last + 1 })
      .run();
    record(change, after.id, null, after);
    return after;
  }

  function edit(change: Change, sponsorId: string, fields: Partial<Fields>): SponsorView {
    const before = find(sponsorId);
    requireUnshared(db, before);
    const after = tidied({ ...before, ...fields });
    db.update(sponsors).set(after).where(eq(id, sponsorId)).run();
    record(change, sponsorId, before, after);
    return after;
  }

  return {
    all,
    shelf: {
      names: all,
      find: (sponsorId) =>
        db.select({ name, imageId, views, showsAtBreaks }).from(sponsors).where(eq(id, sponsorId)).get(),
      put: (change, sponsorId, fields) =>
        (sponsorId === undefined ? add(change, fields) : edit(change, sponsorId, fields)).id,
    },
    addRoutes(router) {
      router.answer("GET /sponsors", ({ query }) => pageOfList(all(), query, (sponsor) => sponsor));
      router.command("POST /sponsors", ({ body }, change) => add(change, body));
      router.command("PATCH /sponsors/{id}", ({ params, body }, change) => edit(change, params.id, body));
      router.command("POST /sponsors/{id}/move", ({ params, body }, change) => {
        const sponsor = find(params.id);
        const before = all().map((each) => each.id);
        const after = before
          .filter((each) => each !== sponsor.id)
          .toSpliced(body.position - 1, 0, sponsor.id);
        for (const [index, each] of after.entries())
          db.update(sponsors)
            .set({ position: index + 1 })
            .where(eq(id, each))
            .run();
        const placed = (order: string[]): Placed => ({ ...sponsor, position: order.indexOf(sponsor.id) + 1 });
        record(change, sponsor.id, placed(before), placed(after));
        return sponsor;
      });
      router.command("DELETE /sponsors/{id}", ({ params }, change) => {
        const before = find(params.id);
        requireUnshared(db, before);
        db.delete(sponsors).where(eq(id, params.id)).run();
        record(change, params.id, before, null);
        return before;
      });
    },
  };
}
