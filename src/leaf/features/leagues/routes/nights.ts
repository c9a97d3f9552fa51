import { nightDateOf } from "#domain/history/dates.ts";
import { unitsOf } from "#domain/points/units.ts";
import { refuse, refuseField, refuseMissing } from "#domain/refusal.ts";
import { isOver } from "#domain/tournament/lifecycle/stage.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { seasonsDue } from "../following.ts";
import type { ListedNight } from "../reckoning.ts";
import type { Scope } from "../scope.ts";
import type { Night } from "../scoring.ts";
import { failureOf } from "./rules.ts";
import { adjustmentView, nightView } from "../views.ts";

export function addNightRoutes(router: Router, scope: Scope): void {
  const { store, scoring, marks, adjustments, reckoner, nights, tournaments, players, machine } = scope;
  const nightOf = (id: string): Night => ({ id, record: nights.recordOf(id) });

  /** The seasons that an unfinished tournament will join by its leagues. */
  function dueIn(tournament: Tournament): ListedNight[] {
    const { id: tournamentId, name, settings, timeZone, stage } = tournament;
    if (isOver(tournament)) return [];
    const atMs = (stage === "registration" && Date.parse(settings.startsAt ?? "")) || machine.wallMs();
    const date = nightDateOf(atMs, timeZone);
    return seasonsDue(scope, tournament, atMs).map(({ id: seasonId }) => ({
      ...{ seasonId, tournamentId, name, atMs, date, formula: settings.pointsFormula },
      ...{ weight: 1, status: "waiting", problem: null, lines: [] },
    }));
  }

  router.answer("GET /seasons/{id}/nights", ({ params, query }) => {
    const due = tournaments
      .unfinished()
      .flatMap(dueIn)
      .filter(({ seasonId }) => seasonId === params.id);
    return pageOfList([...reckoner.of(params.id).nights, ...due], query, (night) => nightView(scope, night));
  });
  router.answer("GET /tournaments/{id}/seasons", ({ params, query }) => {
    const tournament = tournaments.get(params.id);
    const counted = scoring.rowsOf(tournament.id).map((row) => ({ ...row, name: tournament.name }));
    return pageOfList([...counted, ...dueIn(tournament)], query, (night) => nightView(scope, night));
  });

  router.command("PUT /seasons/{id}/nights/{tournamentId}", ({ params, body }, change) => {
    const [season, { name, stage, settings }] = [
      store.openSeason(params.id),
      tournaments.get(params.tournamentId),
    ];
    if (stage === "cancelled") refuse("tournament_cancelled", "This tournament was cancelled.");
    if (settings.isCountsOnly) refuse("counts_only", `${name} names no players, so it gives no points.`);
    const night = nightOf(params.tournamentId);
    const before = scoring.rowsOf(night.id).find(({ seasonId }) => seasonId === season.id);
    // One that is still to finish takes whatever formula holds by then.
    const usual = night.record.state === "finished" ? (settings.pointsFormula ?? season.rules.formula) : null;
    const formula = body.formula ?? (before ? before.formula : usual);
    const row = scoring.count(change, season, night, { formula, weight: body.weight ?? before?.weight ?? 1 });
    marks.set(season.id, night.id, null);
    const failure = failureOf(scope, { ...row, name });
    if (failure && body.formula !== undefined) refuseField("formula", failure);
    scoring.showPoints(night);
    return nightView(scope, { ...row, name });
  });
  router.command("DELETE /seasons/{id}/nights/{tournamentId}", ({ params: { id, tournamentId } }, change) => {
    const season = store.openSeason(id);
    if (!scoring.rowsOf(tournamentId).some(({ seasonId }) => seasonId === id))
      refuse(
        "night_not_counted",
        "That night is not in this season. If it is still to finish, take its league off in its settings.",
      );
    scoring.drop(change, season, tournamentId);
    marks.set(id, tournamentId, "leftOut");
    scoring.showPoints(nightOf(tournamentId));
    return {};
  });

  router.answer("GET /seasons/{id}/adjustments", ({ params, query }) =>
    pageOfList(adjustments.of(store.season(params.id).id), query, (row) => adjustmentView(scope, row)),
  );
  router.command("POST /seasons/{id}/adjustments", ({ params, body, actor }, change) => {
    const { id: seasonId } = store.openSeason(params.id);
    const { tournamentId, reason } = body;
    if (
      tournamentId !== null &&
      !reckoner.of(seasonId).scored.some((night) => night.tournamentId === tournamentId)
    )
      refuseField("tournamentId", "Must be a night that this season has scored.");
    const row = {
      ...{
        id: machine.newId(),
        seasonId,
        tournamentId,
        reason,
        atMs: change.atMs,
        operatorId: actor.operatorId,
      },
      playerId: players.keptIdOf(body.playerId),
      points: unitsOf(body.points),
    };
    adjustments.add(change, row);
    if (tournamentId !== null) scoring.showPoints(nightOf(tournamentId));
    return adjustmentView(scope, row);
  });
  router.command("DELETE /seasons/{id}/adjustments/{adjustmentId}", ({ params }, change) => {
    const all = adjustments.of(store.openSeason(params.id).id);
    const row = all.find(({ id }) => id === params.adjustmentId) ?? refuseMissing("adjustment");
    adjustments.remove(change, row);
    if (row.tournamentId !== null) scoring.showPoints(nightOf(row.tournamentId));
    return {};
  });
}
