import { and, desc, eq, gt, isNotNull, isNull, lt, or, sql } from "drizzle-orm";
import { cursorOf, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { possibleOwners } from "./owners.ts";
import type { Scope } from "./scope.ts";
import { drawerFor, findDrawer, openDrawers } from "./store.ts";
import { drawerLines, drawers } from "./tables.ts";
import { drawerView } from "./views.ts";

/** A venue that has gone this long without a drawer has stopped using them. */
const HABIT_MS = 45 * 24 * 3_600_000;

export function addDrawerLists(router: Router, scope: Scope): void {
  const { db, machine, venue, tournaments } = scope;

  function usesDrawers(): boolean {
    const isRecent = or(isNull(drawers.closedAtMs), gt(drawers.closedAtMs, machine.wallMs() - HABIT_MS));
    return db.select({ id: drawers.id }).from(drawers).where(isRecent).get() !== undefined;
  }

  function lastFloat(currency: string): number {
    const last = db
      .select({ amount: drawerLines.amount })
      .from(drawerLines)
      .innerJoin(drawers, eq(drawers.id, drawerLines.drawerId))
      .where(and(eq(drawerLines.kind, "float"), eq(sql`${drawers.currency} ->> 'code'`, currency)))
      .orderBy(desc(drawerLines.position))
      .get();
    return last?.amount ?? 0;
  }

  router.answer("GET /drawers", ({ query }) => {
    const cursor = cursorOf(query);
    const hasStatus = query.status && (query.status === "open" ? isNull : isNotNull)(drawers.closedAtMs);
    const rows = db
      .select()
      .from(drawers)
      .where(and(hasStatus, cursor === undefined ? undefined : lt(drawers.serial, cursor)))
      .orderBy(desc(drawers.serial))
      .limit(query.limit + 1)
      .all();
    return pageOfRows(
      rows,
      query.limit,
      (last) => last.serial,
      (drawer) => drawerView(scope, drawer),
    );
  });

  router.answer("GET /drawers/mine", ({ query: { currency = venue.get().currency.code }, actor }) => {
    const drawer = drawerFor(openDrawers(db), actor?.operatorId ?? null, currency);
    return { drawer: drawer ? drawerView(scope, drawer) : null, isMissing: !drawer && usesDrawers() };
  });

  router.answer("GET /drawers/choices", () => {
    const inUse = new Map(
      [venue.get(), ...tournaments.unfinished()].map(({ currency }) => [currency.code, currency]),
    );
    return {
      owners: possibleOwners(scope),
      currencies: [...inUse.values()].map((currency) => ({ currency, lastFloat: lastFloat(currency.code) })),
    };
  });

  router.answer("GET /drawers/{id}", ({ params }) => drawerView(scope, findDrawer(db, params.id)));
}
