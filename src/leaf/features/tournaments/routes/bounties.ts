import type { EnvelopesView } from "#contract/bounties.ts";
import { remembered } from "#domain/indexes.ts";
import { groupBy } from "#domain/lists.ts";
import { tiersOf } from "#domain/payouts/ladder.ts";
import { bountyFund, followBounties } from "#domain/tournament/bounties/chain.ts";
import { envelopesDue } from "#domain/tournament/bounties/envelopes.ts";
import { findEntry, handThatBusted } from "#domain/tournament/entries/field.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import type { Tournament } from "#domain/tournament/state.ts";
import { pageOfList } from "#leaf/platform/http/paging.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Scope } from "./scope.ts";

const claimsByHand = remembered((tournament: Tournament) =>
  groupBy(followBounties(tournament).claims, (claim) => claim.actionId),
);

export function addBountyRoutes(router: Router, { engine, players, time }: Scope): void {
  function who(tournament: Tournament, entryId: string): { entryId: string; name: string } {
    return { entryId, name: players.nameOf(findEntry(tournament, entryId).playerId) };
  }

  function envelopes(tournament: Tournament): EnvelopesView {
    const { drum } = tournament;
    return {
      hasStarted: drum !== null,
      fund: bountyFund(tournament),
      sealed: tiersOf(drum?.sealed ?? []).map(({ from, to, amount }) => ({ amount, count: to - from + 1 })),
      due: envelopesDue(tournament).map((entryId) => {
        const by =
          handThatBusted(tournament, entryId)?.busts.find((bust) => bust.entryId === entryId)?.by ?? [];
        return { ...who(tournament, entryId), by: by.map((id) => who(tournament, id)) };
      }),
    };
  }

  router.answer("GET /tournaments/{id}/busts", ({ params, query }) => {
    const tournament = engine.get(params.id);
    const claims = claimsByHand(tournament);
    const places = new Map(results(tournament, time.nowMs()).map(({ entryId, place }) => [entryId, place]));
    return pageOfList(tournament.hands.toReversed(), query, ({ actionId, busts }) => ({
      actionId,
      busts: busts.map(({ entryId, by, stack, seat, rebuyId, removal }) => ({
        ...who(tournament, entryId),
        stack,
        tableId: seat.tableId,
        place: rebuyId === undefined ? (places.get(entryId) ?? null) : null,
        didRebuy: rebuyId !== undefined,
        removal: removal ?? null,
        by: by.map((id) => {
          const claim = claims
            .get(actionId)
            ?.find(({ victimId, eliminatorId }) => victimId === entryId && eliminatorId === id);
          return { ...who(tournament, id), cash: claim?.cash ?? 0, toHead: claim?.toHead ?? 0 };
        }),
      })),
    }));
  });

  router.answer("GET /tournaments/{id}/envelopes", ({ params }) => envelopes(engine.get(params.id)));

  router.command("POST /tournaments/{id}/envelopes/start", ({ params }, change) =>
    envelopes(engine.execute(change, params.id, { type: "startEnvelopes" }).tournament),
  );

  router.command("POST /tournaments/{id}/envelopes/{entryId}/open", ({ params: { id, entryId } }, change) => {
    const { tournament } = engine.execute(change, id, { type: "openEnvelope", entryId });
    const { actionId } = handThatBusted(tournament, entryId) ?? {};
    return {
      amount: tournament.drum?.opened[entryId] ?? 0,
      shares: followBounties(tournament)
        .claims.filter((claim) => claim.actionId === actionId && claim.victimId === entryId)
        .map(({ eliminatorId, cash }) => ({ ...who(tournament, eliminatorId), amount: cash })),
    };
  });
}
