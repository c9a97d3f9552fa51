import { refuse, refuseField } from "#domain/refusal.ts";
import { isSameJson } from "#domain/same.ts";
import { MAX_SERIES_PER_ORGANISER, type Terms } from "#domain/series/terms.ts";
import type { Router } from "../../../platform/http/router.ts";
import type { Board } from "../boards.ts";
import type { Scope } from "../scope.ts";
import { listSeries } from "../store.ts";
import { venueNameOf } from "../views.ts";
import type { Organising } from "./organising.ts";

/** A formula that was failing already does not stand in the way of other changes. */
function requireScored(after: Board, { series: { rules } }: Board): void {
  const failed = after.nights.find(({ status }) => status === "formulaFails");
  if (failed && after.series.rules.formula !== rules.formula) {
    const { name, venueId, date, problem } = failed;
    refuseField(
      "rules.formula",
      `It fails for ${name} at ${venueNameOf(after, venueId)} on ${date}. ${problem ?? ""}`,
    );
  }
  if (after.problem !== null && !isSameJson(after.series.rules.total, rules.total))
    refuseField("rules.total.formula", after.problem);
}

export function addTermsRoutes(router: Router, scope: Scope, { read, view, change }: Organising): void {
  const { db, secrets, boards, publishing } = scope;
  const COLUMNS = "name, description, starts_on, ends_on, rules, qualifying";
  const valuesOf = ({ name, description, startsOn, endsOn, rules, qualifying }: Terms): unknown[] => [
    ...[name, secrets.seal(description), startsOn, endsOn, JSON.stringify(rules), JSON.stringify(qualifying)],
  ];

  router.answer("GET /series", async ({ caller }) => ({
    items: await db.asPlatform((tx) => listSeries(tx, secrets, ["organiser_id = $1"], [caller.id])),
    nextCursor: null,
  }));
  router.answer("POST /series", ({ caller, body }) =>
    db.asPlatform(async (tx) => {
      await tx.run("SELECT FROM people WHERE id = $1 FOR NO KEY UPDATE", [caller.id]);
      if (
        (await tx.run("SELECT FROM series WHERE organiser_id = $1", [caller.id])) >= MAX_SERIES_PER_ORGANISER
      )
        refuse(
          "too_many_series",
          `One person runs at most ${MAX_SERIES_PER_ORGANISER} series. Delete an old one first.`,
        );
      const sql = `INSERT INTO series (${COLUMNS}, organiser_id) VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id`;
      const { id } = (await tx.row(sql, [...valuesOf(body), caller.id])) as { id: string };
      return view(await boards.of(tx, id));
    }),
  );
  router.answer("GET /series/{id}", async (asked) => view(await read(asked)));
  router.answer("PUT /series/{id}", (asked) => {
    const sql = `UPDATE series SET (${COLUMNS}) = ($1, $2, $3, $4, $5, $6) WHERE id = $7`;
    return change(asked, (tx) => tx.run(sql, [...valuesOf(asked.body), asked.params.id]), requireScored);
  });
  router.answer("DELETE /series/{id}", async ({ params, caller }) => {
    await db.asPlatform((tx) => publishing.remove(tx, params.id, caller.id));
    return {};
  });
}
