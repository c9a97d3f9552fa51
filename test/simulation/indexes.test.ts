// What the engine keeps from one command to the next, against the same worked out from nothing.
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { groupBy, sumOf } from "#domain/lists.ts";
import { settleBounties } from "#domain/tournament/bounties/settle.ts";
import { chipsSold, ledgerTotal } from "#domain/tournament/chips/ledger.ts";
import * as census from "#domain/tournament/entries/census.ts";
import { activeEntries, lastEntries, standingEntries, stillIn } from "#domain/tournament/entries/field.ts";
import { brokenInvariants } from "#domain/tournament/invariants.ts";
import { payouts } from "#domain/tournament/payouts/pool.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import { moneyReport } from "#domain/tournament/pool/report.ts";
import { proposeBalance } from "#domain/tournament/seating/balance.ts";
import { seatedTables } from "#domain/tournament/seating/tables.ts";
import { seedsFor } from "./choices.ts";
import { formats, slicesOf } from "./formats/index.ts";
import { openTables } from "./games.ts";
import { simulate } from "./simulate.ts";
import { slices } from "./slices.ts";

const seeds = seedsFor(0.3);

function checkCounts(tournament) {
  const { entries, sales, refunds, chipAdjustments } = tournament;
  const last = lastEntries(tournament);
  const own = groupBy(entries, ({ playerId }) => playerId);
  const tabs = [...own.values()].map((some) => sumOf(some, ({ tab }) => tab));
  assert.deepEqual(
    [census.countStanding, census.countActive, census.countStillIn].map((count) => count(tournament)),
    [standingEntries, activeEntries, stillIn].map((list) => list(tournament).length),
  );
  assert.equal(census.countPlayers(tournament), last.size);
  assert.equal(
    census.countUnplaced(tournament),
    sumOf(last.values(), ({ status }) => Number(status !== "busted")),
  );
  for (const playerId of own.keys())
    assert.equal(census.placingEntryOf(tournament, playerId), last.get(playerId));
  assert.deepEqual(census.openTabs(tournament), {
    owedToPlayers: sumOf(tabs, (tab) => Math.max(0, tab)),
    owedByPlayers: sumOf(tabs, (tab) => Math.max(0, -tab)),
  });
  assert.equal(
    ledgerTotal(tournament),
    sumOf([...chipsSold(tournament), ...chipAdjustments], ({ chips }) => chips),
  );
  assert.deepEqual(
    moneyReport(tournament).salesByKind,
    [...groupBy([...sales, ...refunds], ({ kind }) => kind)].map(([kind, sold]) => ({
      kind,
      count: sold.length,
      amount: sumOf(sold, ({ price }) => price.amount),
    })),
  );
  assert.deepEqual(
    seatedTables(tournament).map(({ table, players }) => [table.id, [...players]]),
    openTables(tournament).map(({ id, sitters }) => [
      id,
      [...sitters].map(([seat, entry]) => [seat, entry.id]),
    ]),
  );
}

const readings = (tournament, nowMs) =>
  [payouts, results, moneyReport, brokenInvariants, proposeBalance].map((read) => read(tournament, nowMs));

test(
  `in ${seeds.length} random tournaments, no kept figure differs from the plain one`,
  { timeout: 60_000 + seeds.length * 1000 },
  () => {
    let checked = 0;
    const slice = {
      check(_, { after, nowMs }) {
        checkCounts(after);
        // A copy shares nothing with any earlier state, so nothing is known of it.
        const copy = structuredClone(after);
        assert.deepEqual(readings(after, nowMs), readings(copy, nowMs));
        assert.deepEqual(settleBounties(copy, { nowMs }), []);
        checked++;
      },
    };
    const names = Object.keys(formats);
    for (const seed of seeds) {
      const usual = seed % 2 === 0 ? slices : slicesOf(names[(seed >> 1) % names.length]);
      simulate(seed, () => undefined, undefined, [...usual, slice]);
    }
    expect(checked).toBeGreaterThan(seeds.length * 10);
  },
);
