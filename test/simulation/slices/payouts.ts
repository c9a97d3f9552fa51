import assert from "node:assert/strict";
import { payouts } from "#domain/tournament/payouts/pool.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import { sum } from "../night.ts";
import { isFieldOpen } from "../play.ts";
import { isFinal } from "../records.ts";
import { withoutDeal } from "./deals.ts";
import { poolOf } from "./pool.ts";

export const settings = (dice) => ({
  payouts: {
    basisPoints: dice.pick([
      null,
      null,
      [10_000],
      [5000, 5000],
      [3334, 3333, 3333],
      [4000, 2500, 1500, 1000, 999, 1],
    ]),
    percentOfField: dice.chance(30)
      ? { paidPercent: dice.pick([10, 15, 50, 100]), smallestPrize: dice.pick([null, 3000]) }
      : null,
    amounts: dice.pick([null, null, [10_000, 5000, 5000, 99], [777]]),
    bubblePrize: dice.chance(35)
      ? { amount: dice.pick([1, 2000, 900_000]), paidBy: dice.pick(["pool", "first", "house"]) }
      : null,
    countEntries: dice.chance(50),
    roundingUnit: dice.pick([1, 1, 100, 500, 10_000]),
    remainder: dice.pick(["first", "spread"]),
  },
});

export const badSettings = [
  { payouts: { basisPoints: [5000, 4000] } },
  { payouts: { basisPoints: [4000, 6000] } },
];

export const actions = { publishPayouts: { weight: 1, command: () => ({ type: "publishPayouts" }) } };

function checkLadder(night, players) {
  const ladder = payouts(night.tournament).map(({ amount }) => amount);
  assert.equal(sum(ladder), players > 0 ? poolOf(night).prizePool : 0, "the payouts miss the pool");
  assert.ok(ladder.length <= players, "more places paid than players");
  assert.ok(
    ladder.every((amount, index) => amount <= (ladder[index - 1] ?? amount)),
    "a worse place pays more",
  );
  return ladder;
}

/** One hand's players fill the places from `best` down, and share exactly those places' prizes. */
function checkHand({ reach }, busts, rows, best, ladder) {
  const tableOf = (entryId) => busts.find((bust) => bust.entryId === entryId && isFinal(bust)).seat.tableId;
  const out = busts.flatMap((bust) =>
    isFinal(bust) && rows.has(bust.entryId) ? { ...bust, ...rows.get(bust.entryId) } : [],
  );
  assert.equal(sum(out.map(({ prize }) => prize)), sum(ladder.slice(best - 1, best - 1 + out.length)));
  const isRanked = ({ seat }) => out.every((each) => each.seat.tableId !== seat.tableId || each.stack);
  for (const one of out) {
    assert.equal(one.place, best + out.filter(({ place }) => place < one.place).length, "a place is skipped");
    for (const other of out.filter(
      (each) => each !== one && tableOf(each.entryId) === tableOf(one.entryId),
    )) {
      if (isRanked(one) && one.stack > other.stack) {
        assert.ok(one.place < other.place && one.prize >= other.prize, "the larger stack did worse");
        if (out.some(({ entryId }) => tableOf(entryId) !== tableOf(one.entryId))) reach("mixed tie");
      } else if (!isRanked(one) || one.stack === other.stack) {
        assert.ok(
          one.place === other.place && Math.abs(one.prize - other.prize) <= 1,
          "equal stacks must tie",
        );
        if (one.prize > 0) reach("tie in the money");
      }
    }
  }
  return out.length;
}

/** Who went out together, best first. A deal for the money parts those before it from those after. */
function finishingGroups({ records, play, reach }) {
  const [groups, forfeits] = [new Map(), []];
  const cut = play.deal?.before.hands.length ?? 0;
  for (const [index, { actionId, dealId, busts }] of [...records.hands.entries()].reverse()) {
    const key = dealId ? `${dealId} ${index < cut}` : actionId;
    if (groups.has(key)) reach("out together, hand-for-hand");
    const isForfeit = ({ removal }) => removal === "forfeited";
    groups.set(key, [...busts.filter((bust) => !isForfeit(bust)), ...(groups.get(key) ?? [])]);
    forfeits.push(...busts.filter(isForfeit).map((bust) => [bust]));
  }
  if (forfeits.length > 0) reach("placed last");
  return [...groups.values(), ...forfeits];
}

/** A deal moves money among those in it, and nothing else. */
function checkPlaces(night, rows, ladder) {
  const { stillIn, survivors, deal } = night.play;
  const plain = deal ? withoutDeal(night) : rows;
  for (const entryId of stillIn)
    assert.equal(rows.get(entryId).place, survivors.indexOf(entryId) + 1 || null);
  let best = stillIn.length + 1;
  for (const busts of finishingGroups(night)) best += checkHand(night, busts, plain, best, ladder);
  for (const { entryId, place, prize } of deal ? rows.values() : []) {
    if (!stillIn.includes(entryId)) assert.equal(place, plain.get(entryId).place, "a deal changed a place");
    if (!deal.command.shares.some((share) => share.entryId === entryId))
      assert.equal(prize, plain.get(entryId).prize, "a deal changed an outsider's prize");
  }
}

function checkPublished({ command, before, after, nowMs }) {
  const isFinalNow = after.stage !== "cancelled" && !isFieldOpen(after, nowMs);
  if (command.type === "publishPayouts") assert.ok(after.publishedPayouts, "nothing was published");
  if (after.publishedPayouts) assert.deepEqual(after.publishedPayouts, payouts(after), "stale payouts stand");
  else if (before.publishedPayouts && isFinalNow && after.stage === "playing")
    assert.notDeepEqual(before.publishedPayouts, payouts(after), "good payouts were withdrawn");
}

export function check(night, step) {
  const { after, nowMs } = step;
  const { last, survivors, isWaiting, arePrizesDue } = night.play;
  const ladder = checkLadder(night, last.length);
  const rows = new Map(results(after, nowMs).map((row) => [row.entryId, row]));
  const isCompleted = after.stage === "completed";

  for (const { id, prize } of after.entries)
    assert.equal(prize, arePrizesDue ? (rows.get(id)?.prize ?? 0) : 0, "a wrong award");
  checkPublished(step);
  if (after.stage === "cancelled") return;

  assert.equal([...rows.keys()].sort().join(), last.toSorted().join(), "not one row per player");
  checkPlaces(night, rows, ladder);
  if (isCompleted)
    assert.equal(
      sum(after.entries.map(({ prize }) => prize)),
      poolOf(night).prizePool,
      "the prizes miss the pool",
    );
  assert.equal(
    isCompleted,
    survivors.length > 0 && !night.records.isHeld,
    "it must complete exactly when nobody can come back",
  );
  if (isWaiting) night.reach("last player waits for re-entries");
}

/** `check` has held each prize to the ladder; here the ledger must agree. */
export function totals({ tournament }) {
  return tournament.entries.flatMap(({ id, prize }) => [
    ["prizes", -prize],
    [`entry:${id}`, prize],
  ]);
}

export const reaches = [
  "awarded",
  "payoutsWithdrawn",
  "mixed tie",
  "out together, hand-for-hand",
  "placed last",
  "tie in the money",
  "last player waits for re-entries",
];

export const routes = { publishPayouts: "POST /tournaments/{id}/payouts/publish" };

export const views = ["GET /tournaments/{id}/results"];
