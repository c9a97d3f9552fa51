import { groupBy, sumOf } from "../lists.ts";
import { money, NO_CHIPS } from "../money/money.ts";
import { unitsOf } from "../points/units.ts";
import type { Price } from "../structures/price.ts";
import { followBounties } from "../tournament/bounties/chain.ts";
import { levelNumberAt, type Anchor } from "../tournament/clock/arithmetic.ts";
import { findEntry } from "../tournament/entries/field.ts";
import { stackOf } from "../tournament/entries/sale.ts";
import { rulesOf } from "../tournament/formats/rules.ts";
import { payouts, prizePool } from "../tournament/payouts/pool.ts";
import { results } from "../tournament/payouts/results.ts";
import { poolBreakdown } from "../tournament/pool/breakdown.ts";
import { findTable } from "../tournament/seating/tables.ts";
import type { Tournament } from "../tournament/state.ts";
import type { NightRecord, PlayerRecord, Purchase } from "./record.ts";

/** When something happened, by the wall and by the tournament's clock. */
export interface Moment {
  at: string;
  clock: Anchor;
}

/** What the journal knows and a tournament's state does not. */
export interface Timeline {
  startedAt: string | null;
  finishedAt: string | null;
  momentOf: (actionId: string) => Moment | undefined;
  latest: Anchor;
}

type Priced = Omit<Purchase, "kind" | "at" | "level">;

const priced = ({ amount, rake, bounty, chips, points }: Price): Priced => ({
  ...{ amount, rake, bounty, chips },
  points: unitsOf(points ?? 0),
});

function pricesOf({ settings: { buyIn, profiles, rebuy, addOn } }: Tournament): NightRecord["prices"] {
  return [
    { kind: "buyIn" as const, name: "Buy-in", ...priced(buyIn) },
    ...profiles.map((profile) => ({ kind: "buyIn" as const, name: profile.name, ...priced(profile) })),
    ...(rebuy.max === 0 ? [] : [{ kind: "rebuy" as const, name: "Rebuy", ...priced(rebuy) }]),
    ...(addOn.max === 0 ? [] : [{ kind: "addOn" as const, name: "Add-on", ...priced(addOn) }]),
  ];
}

export function finalSeatsOf(tournament: Tournament): number {
  const open = tournament.tables.filter(({ isOpen }) => isOpen);
  return rulesOf(tournament).finalists(tournament) ?? Math.max(0, ...open.map(({ seats }) => seats));
}

function playersOf(tournament: Tournament, { momentOf, latest }: Timeline): PlayerRecord[] {
  const { entries, sales, hands, sideAwards, settings } = tournament;
  const entryById = new Map(entries.map((entry) => [entry.id, entry]));
  const playerOf = (entryId: string): string => entryById.get(entryId)?.playerId ?? "";
  const busts = hands.flatMap(({ actionId, busts }) => busts.map((bust) => ({ ...bust, actionId })));
  const [salesOf, bustsOf, awardsOf, claimsOf] = [
    groupBy(sales, ({ entryId }) => playerOf(entryId)),
    groupBy(busts, ({ entryId }) => playerOf(entryId)),
    groupBy(sideAwards, ({ entryId }) => playerOf(entryId)),
    groupBy(followBounties(tournament).claims, ({ eliminatorId }) => playerOf(eliminatorId)),
  ];
  const finalSeats = finalSeatsOf(tournament);
  const elapsedAt = (actionId: string | undefined): number =>
    ((actionId === undefined ? undefined : momentOf(actionId)?.clock) ?? latest).elapsedMs;

  function when(actionId: string): Pick<Purchase, "at" | "level"> {
    const moment = momentOf(actionId);
    return {
      at: moment?.at ?? null,
      level: moment ? levelNumberAt(settings.levels, moment.clock.position) : null,
    };
  }

  return results(tournament, latest.serverTimeMs).map(({ playerId, entryId, ...result }) => {
    const [bought, fell] = [salesOf.get(playerId) ?? [], bustsOf.get(playerId) ?? []];
    const claims = (claimsOf.get(playerId) ?? []).filter(({ cash, toHead }) => cash + toHead > 0);
    const entry = entryById.get(entryId);
    const outAt = entry?.status === "busted" ? fell.at(-1)?.actionId : undefined;
    return {
      playerId,
      place: result.place,
      purchases: bought.map((sale) => ({
        kind: sale.kind,
        ...when(sale.actionId),
        ...priced(sale.price),
        chips: stackOf(sale) as Purchase["chips"],
      })),
      busts: fell.map(({ actionId, by, seat }) => ({
        ...when(actionId),
        by: by.map(playerOf),
        seat: { tableName: findTable(tournament, seat.tableId).name, number: seat.number },
      })),
      knockouts: result.knockouts,
      prize: result.prize,
      sidePrizes: money(sumOf(awardsOf.get(playerId) ?? [], ({ amount }) => amount)),
      bountyWon: result.bountyWon,
      bountyKept: money(Math.max(0, result.bountyWon - sumOf(claims, ({ cash }) => cash))),
      bountiesWon: claims.length,
      ...{ cashAdjustment: 0, prizePoints: 0, pointsAdjustment: 0 },
      playingSeconds: Math.max(0, Math.round((elapsedAt(outAt) - elapsedAt(bought[0]?.actionId)) / 1000)),
      isFinalTable: result.place !== null && result.place <= finalSeats,
      stack: (entry?.status === "active" && entry.count?.stack) || NO_CHIPS,
    };
  });
}

/** The night as formulas and exports read it. */
export function recordOf(tournament: Tournament, timeline: Timeline): NightRecord {
  const { name, record, stage, currency, timeZone, settings, sideAwards, sales } = tournament;
  if (record) return { ...record, name };
  const { startedAt, finishedAt, latest } = timeline;
  const { rake, houseContribution, overlay } = poolBreakdown(tournament);
  return {
    ...{ name, currency, timeZone, startedAt, finishedAt, settings },
    state: stage === "completed" ? "finished" : startedAt ? "unfinished" : "notStarted",
    prices: pricesOf(tournament),
    pool: { prizePool: prizePool(tournament), fixedRake: rake, houseContribution, overlay },
    payouts: [...payouts(tournament)],
    otherPrizes: sideAwards.map(({ name, amount, entryId }) => ({
      ...{ name, amount },
      playerIds: [findEntry(tournament, entryId).playerId],
    })),
    hasDeal: tournament.deal !== null,
    pointsPerKnockout: 0,
    isBountyRestricted: false,
    chipAdjustment: tournament.chipsInPlay - sumOf(sales, stackOf),
    tablesLeft: tournament.tables.filter(({ isOpen }) => isOpen).length,
    clock: {
      position: latest.position,
      remainingSeconds: Math.max(0, Math.round(latest.remainingMs / 1000)),
      elapsedSeconds: Math.max(0, Math.round(latest.elapsedMs / 1000)),
    },
    players: playersOf(tournament, timeline),
  };
}
