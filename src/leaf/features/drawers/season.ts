import { desc, eq, lt, sql } from "drizzle-orm";
import type { SeasonFund, SeasonWithdrawal } from "#contract/drawers.ts";
import { sumOf } from "#domain/lists.ts";
import { currencyOf, moneyFormatter } from "#domain/money/currency.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { SEASON_RESERVE } from "#domain/tournament/pool/breakdown.ts";
import { cursorOf, pageOfRows } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Scope } from "./scope.ts";
import { seasonWithdrawals } from "./tables.ts";
import { recordAt } from "./views.ts";
import { withStop } from "./words.ts";

const ACCOUNT = `rake:${SEASON_RESERVE}`;
const NAME = "Season fund";

/** The venue's own currency comes first, even with nothing in it. */
function funds({ db, venue }: Scope): SeasonFund[] {
  const raked = db.all<{ currency: string; amount: number }>(sql`
    SELECT currency, sum(iif(to_account = ${ACCOUNT}, amount, -amount)) AS amount FROM ledger
    WHERE to_account = ${ACCOUNT} OR from_account = ${ACCOUNT} GROUP BY currency`);
  const standing = db.select().from(seasonWithdrawals).where(eq(seasonWithdrawals.isUndone, false)).all();
  return [...new Set([venue.get().currency.code, ...raked.map(({ currency }) => currency)])].map((code) => {
    const collected = raked.find(({ currency }) => currency === code)?.amount ?? 0;
    const withdrawn = sumOf(standing, ({ currency, amount }) => (currency.code === code ? amount : 0));
    return { currency: currencyOf(code), collected, withdrawn, balance: collected - withdrawn };
  });
}

export function addSeasonRoutes(router: Router, scope: Scope): void {
  const { db, machine, venue } = scope;
  const stream = `season-fund:${venue.get().id}`;
  const view = ({ position, ...row }: typeof seasonWithdrawals.$inferSelect): SeasonWithdrawal => ({
    ...row,
    ...recordAt(scope, position),
  });

  router.answer("GET /season-fund", () => ({ funds: funds(scope) }));

  router.answer("GET /season-fund/withdrawals", ({ query }) => {
    const rows = db
      .select()
      .from(seasonWithdrawals)
      .where(lt(seasonWithdrawals.position, cursorOf(query) ?? Number.MAX_SAFE_INTEGER))
      .orderBy(desc(seasonWithdrawals.position))
      .limit(query.limit + 1)
      .all();
    return pageOfRows(rows, query.limit, (last) => last.position, view);
  });

  router.command("POST /season-fund/withdrawals", ({ body: { amount, reason, ...body } }, change) => {
    const currency = currencyOf(body.currency ?? venue.get().currency.code);
    const balance = funds(scope).find((fund) => fund.currency.code === currency.code)?.balance ?? 0;
    if (amount > balance)
      refuseField(
        "amount",
        withStop(`The fund holds only ${moneyFormatter(currency, venue.get().locale)(balance)}`),
      );
    const withdrawal = { id: machine.newId(), currency, amount };
    const position = change.append({
      stream,
      type: "moneyWithdrawn",
      payload: { name: NAME, ...withdrawal },
      personal: { subjectId: null, details: { reason } },
    });
    return view(
      db
        .insert(seasonWithdrawals)
        .values({ position, isUndone: false, ...withdrawal })
        .returning()
        .get(),
    );
  });

  router.command("POST /season-fund/withdrawals/{id}/undo", ({ params: { id } }, change) => {
    const isThis = eq(seasonWithdrawals.id, id);
    const row = db.select().from(seasonWithdrawals).where(isThis).get() ?? refuseMissing("withdrawal");
    if (row.isUndone) refuse("already_undone", "That withdrawal has already been undone.");
    const { currency, amount } = row;
    change.append({ stream, type: "withdrawalUndone", payload: { name: NAME, id, currency, amount } });
    db.update(seasonWithdrawals).set({ isUndone: true }).where(isThis).run();
    return view({ ...row, isUndone: true });
  });
}
