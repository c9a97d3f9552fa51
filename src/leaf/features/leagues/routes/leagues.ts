import type { Checked } from "#contract/index.ts";
import type { LeagueRole } from "#contract/leagues.ts";
import { refuse, refuseField } from "#domain/refusal.ts";
import { nameForCopy } from "#domain/words.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { requireUnshared } from "#leaf/platform/storage/shared-items.ts";
import { follow } from "../following.ts";
import type { Scope } from "../scope.ts";
import type { LeagueRow, SeasonRow } from "../tables.ts";
import { leagueView, seasonView } from "../views.ts";

export function addLeagueRoutes(router: Router, scope: Scope): void {
  const { db, store, marks, reckoner, tournaments, players, machine, venue } = scope;

  const addSeason = (
    change: Change,
    leagueId: string,
    body: Checked<"POST /leagues/{id}/seasons", "body">,
  ): SeasonRow =>
    store.saveSeason(change, {
      ...body,
      id: machine.newId(),
      leagueId,
      currency: venue.get().currency,
      archivedGuests: null,
    });

  function removeSeason(change: Change, id: string): void {
    const { row, nights } = reckoner.of(id);
    requireUnshared(db, row);
    if (nights.length > 0)
      refuse("season_has_nights", `${row.name} has nights. Take them out first, or archive it.`);
    store.removeSeason(change, id);
  }

  function ownLeague(id: string): LeagueRow {
    const league = store.league(id);
    requireUnshared(db, league);
    return league;
  }

  function rolesIn(leagueId: string): LeagueRole[] {
    const [{ newcomers }, roles] = [store.league(leagueId), store.rolesIn(leagueId)];
    const nightsOf = new Map([...roles.keys()].map((playerId) => [playerId, 0]));
    for (const { id } of store.seasonsOf(leagueId))
      for (const { playerId, played } of reckoner.of(id).rows)
        nightsOf.set(playerId, (nightsOf.get(playerId) ?? 0) + played.length);
    return [...nightsOf]
      .map(([playerId, played]) => ({
        playerId,
        played,
        name: players.nameOf(playerId),
        role: roles.get(playerId) ?? newcomers,
      }))
      .sort((a, b) => a.name.localeCompare(b.name, "en"));
  }

  router.answer("GET /leagues", ({ query }) =>
    pageOfList(store.leagues(), query, (league) => leagueView(scope, league)),
  );
  router.answer("GET /leagues/{id}", ({ params }) => leagueView(scope, store.league(params.id)));
  router.command("POST /leagues", ({ body: { season, ...details } }, change) => {
    const league = store.saveLeague(change, { id: machine.newId(), ...details });
    if (season) addSeason(change, league.id, season);
    return leagueView(scope, league);
  });
  router.command("PATCH /leagues/{id}", ({ params, body }, change) =>
    leagueView(scope, store.saveLeague(change, { ...ownLeague(params.id), ...body })),
  );
  router.command("POST /leagues/{id}/duplicate", ({ params, body }, change) => {
    const original = store.league(params.id);
    const name = body.name ?? nameForCopy(original.name, store.leagues());
    const copy = store.saveLeague(change, { ...original, name, id: machine.newId() });
    for (const season of store.seasonsOf(original.id)) addSeason(change, copy.id, season);
    return leagueView(scope, copy);
  });
  router.command("DELETE /leagues/{id}", ({ params }, change) => {
    for (const { id } of store.seasonsOf(ownLeague(params.id).id)) removeSeason(change, id);
    store.removeLeague(change, params.id);
    return {};
  });

  router.answer("GET /leagues/{id}/players", ({ params, query }) =>
    pageOfList(rolesIn(params.id), query, (role) => role),
  );
  router.command("PUT /leagues/{id}/players/{playerId}", ({ params, body }, change) => {
    store.setRole(change, params.id, params.playerId, body.role);
    const keptId = players.keptIdOf(params.playerId);
    return rolesIn(params.id).find(({ playerId }) => playerId === keptId) as LeagueRole;
  });

  router.command("POST /leagues/{id}/seasons", ({ params, body }, change) =>
    seasonView(scope, addSeason(change, ownLeague(params.id).id, body).id),
  );
  router.answer("GET /seasons/{id}", ({ params }) => seasonView(scope, params.id));
  router.command("PATCH /seasons/{id}", ({ params, body }, change) => {
    requireUnshared(db, store.season(params.id));
    const after = { ...store.openSeason(params.id), ...body };
    if (after.endsOn !== null && after.endsOn < after.startsOn)
      refuseField("endsOn", "Cannot be before the season starts.");
    return seasonView(scope, store.saveSeason(change, after).id);
  });
  router.command("DELETE /seasons/{id}", ({ params }, change) => {
    removeSeason(change, params.id);
    return {};
  });

  router.command("POST /seasons/{id}/archive", ({ params: { id } }, change) => {
    const season = store.openSeason(id);
    const { nights, rows, problem } = reckoner.of(id);
    const blocked = nights.find(({ status }) => status === "blocked");
    const waiting = nights.find(({ status }) => status === "waiting");
    if (waiting)
      refuse("night_unfinished", `${waiting.name} is not finished. Finish it first, or take it out.`);
    if (problem)
      refuse("total_fails", `The formula for totals fails. ${problem} Mend it in the season's rules.`);
    if (blocked)
      refuse("night_blocked", `${blocked.name} has no points yet. Mend its formula, or take it out.`);
    const archivedGuests = rows.filter(({ isGuest }) => isGuest).map(({ playerId }) => playerId);
    return seasonView(scope, store.saveSeason(change, { ...season, archivedGuests }).id);
  });
  router.command("POST /seasons/{id}/reopen", ({ params: { id } }, change) => {
    store.saveSeason(change, { ...store.season(id), archivedGuests: null });
    for (const listener of scope.reopeners) listener(change, id);
    for (const nightId of marks.in(id, "stale")) follow(scope, change, tournaments.get(nightId));
    return seasonView(scope, id);
  });
}
