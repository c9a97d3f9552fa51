import type { ServedVenue, VenueView } from "#contract/venue.ts";
import { currencyOf } from "#domain/money/currency.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import { venue } from "./tables.ts";

export interface VenueProfile {
  get: () => VenueView;
  addRoutes: (router: Router) => void;
}

/** As it is stored, or as it will be on the first start. */
export function readVenue({ db, machine, hosted }: Platform): VenueView {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const first = {
    name: hosted?.name ?? "Felt",
    currency: currencyOf("EUR"),
    timeZone,
    locale: "en-GB",
    cashUnit: 100,
    countsBlind: false,
  };
  return db.select().from(venue).get() ?? { id: machine.newId(), ...first, isSetUp: false };
}

export function createVenueProfile(platform: Platform): VenueProfile {
  const { db, changes, topics } = platform;
  function create(): VenueView {
    const first = readVenue(platform);
    changes.transact(null, (change) => {
      db.insert(venue).values(first).run();
      recordEdit(change, { kind: "venue", id: first.id, before: null, after: first });
    });
    return first;
  }

  let current = db.select().from(venue).get() ?? create();
  const served = (view: VenueView): ServedVenue => ({ ...view, isHosted: platform.hosted !== null });
  topics.define("venue", () => served(current));

  return {
    get: () => current,
    addRoutes(router) {
      router.answer("GET /venue", () => served(current));
      router.command("PATCH /venue", ({ body }, change) => {
        const currency = body.currency === undefined ? current.currency : currencyOf(body.currency);
        const cashUnit =
          body.cashUnit ??
          (currency.exponent === current.currency.exponent ? current.cashUnit : 10 ** currency.exponent);
        const after = { ...current, ...body, currency, cashUnit, isSetUp: true };
        db.update(venue).set(after).run();
        recordEdit(change, { kind: "venue", id: after.id, before: current, after });
        change.afterCommit(() => {
          current = after;
          topics.changed("venue");
        });
        return served(after);
      });
    },
  };
}
