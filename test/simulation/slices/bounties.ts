import assert from "node:assert/strict";
import { envelopesDue } from "#domain/tournament/bounties/envelopes.ts";
import { sum } from "../night.ts";
import { isFieldOpen } from "../play.ts";
import { bustedIds } from "../records.ts";

export const settings = (dice) => ({
  bounty: {
    ...(dice.chance(90) && {
      kind: dice.pick(["fixed", "progressive", "progressive", "mystery", "mystery"]),
    }),
    cashBasisPoints: dice.pick([5000, 5000, 7000, 0, 10_000]),
    roundingUnit: dice.pick([1, 1, 100]),
    envelopesFrom: dice.pick(["inTheMoney", "entriesClose", "level", "playersLeft", "byHand"]),
    envelopesFromCount: dice.between(2, 9),
    topEnvelope: dice.pick([null, null, 1, 5000]),
  },
});

export const badSettings = [{ bounty: { cashBasisPoints: 10_001 } }, { bounty: { roundingUnit: 0 } }];

export const actions = {
  startEnvelopes: {
    weight: ({ tournament: { settings, drum } }) => (settings.bounty.kind === "mystery" && !drum ? 2 : 0.1),
    command: () => ({ type: "startEnvelopes" }),
  },
  openEnvelope: {
    weight: ({ tournament }) => (tournament.drum ? 8 : 0.1),
    command: ({ dice, tournament }) => ({
      type: "openEnvelope",
      entryId:
        (dice.chance(70) && dice.pick(envelopesDue(tournament))) ||
        (dice.pick(tournament.entries)?.id ?? "nobody"),
    }),
  },
};

export const fundOf = ({ records, tournament }) =>
  tournament.stage === "cancelled" ? 0 : sum(records.sales.map(({ price }) => price.bounty));

/** Each entry's head and winnings, as a dealer would move the tokens hand by hand. */
function pursesOf(night) {
  const { records, tournament, play } = night;
  const { kind, cashBasisPoints, roundingUnit } = tournament.settings.bounty;
  const [heads, won, out] = [{}, {}, new Set()];
  if (fundOf(night) === 0) return { heads, won };
  const add = (book, entryId, amount) => (book[entryId] = (book[entryId] ?? 0) + amount);
  const tokens = new Map(records.sales.map(({ id, price }) => [id, kind === "mystery" ? 0 : price.bounty]));
  const boughtBack = records.hands.flatMap(({ busts }) => busts.map(({ rebuyId }) => rebuyId));
  for (const { id, entryId } of records.sales)
    if (!boughtBack.includes(id)) add(heads, entryId, tokens.get(id));
  const worth = (entryId) => heads[entryId] + (tournament.drum?.opened[entryId] ?? 0);

  function knockOut({ entryId, by, rebuyId }) {
    if (rebuyId && tokens.get(rebuyId) === 0) return;
    const bounty = worth(entryId);
    by.forEach((winner, index) => {
      const share = Math.floor(bounty / by.length) + (index < bounty % by.length ? 1 : 0);
      const cash =
        kind === "progressive" && !out.has(winner)
          ? Math.floor((share * cashBasisPoints) / 10_000 / roundingUnit) * roundingUnit
          : share;
      add(won, winner, cash);
      add(heads, winner, share - cash);
    });
    heads[entryId] = tokens.get(rebuyId) ?? 0;
    if (!rebuyId) out.add(entryId);
  }

  for (const { busts } of records.hands) {
    for (let left = busts; left.length > 0;) {
      const waiting = left;
      const next = left.find(({ entryId }) => waiting.every(({ by }) => !by.includes(entryId))) ?? left[0];
      knockOut(next);
      left = left.filter((bust) => bust !== next);
    }
  }
  for (const entryId of play.survivors) {
    add(won, entryId, worth(entryId));
    heads[entryId] = 0;
  }
  if (play.survivors.length > 0) add(won, play.survivors[0], fundOf(night) - sum(Object.values(won)));
  return { heads, won };
}

function checkDrum(night, { command, before, after: { drum }, nowMs }) {
  const { stillIn, survivors } = night.play;
  const [opened, busted] = [Object.entries(drum.opened), bustedIds(night)];
  const amounts = [...drum.sealed, ...opened.map(([, amount]) => amount)];
  assert.equal(sum(amounts), fundOf(night), "the envelopes miss the fund");
  assert.equal(amounts.length, drum.holders.length, "not one envelope each");
  assert.ok(
    stillIn.every((entryId) => drum.holders.includes(entryId)),
    "a player has no envelope",
  );
  assert.ok(
    opened.every(([id]) => busted.has(id) || survivors.includes(id)),
    "drawn for a player who is in",
  );
  if (survivors.length > 0) assert.deepEqual(drum.sealed, [], "envelopes are left over");
  if (!before.drum && survivors.length === 0)
    assert.ok(!isFieldOpen(night.tournament, nowMs), "envelopes began before the fund was final");
  for (const [entryId, amount] of Object.entries(before.drum?.opened ?? {})) {
    if (busted.has(entryId)) assert.equal(drum.opened[entryId], amount, "a drawn envelope changed");
    else if (!(entryId in drum.opened)) night.reach("an envelope put back");
  }
  if (command.type === "openEnvelope" && survivors.length === 0) {
    const left = before.drum.sealed.toSpliced(before.drum.sealed.indexOf(drum.opened[command.entryId]), 1);
    assert.deepEqual(drum.sealed, left, "not drawn from the drum");
  }
}

export function check(night, step) {
  const { entries, stage, drum, settings } = step.after;
  const { heads, won } = pursesOf(night);
  for (const { id, bounty, bountyWon } of entries) {
    assert.equal(bounty, heads[id] ?? 0, "a wrong bounty on a head");
    assert.equal(bountyWon, won[id] ?? 0, "wrong bounty winnings");
  }
  if (drum && stage !== "cancelled") checkDrum(night, step);
  if (stage !== "completed") return;
  assert.equal(sum(entries.map(({ bountyWon }) => bountyWon)), fundOf(night), "a bounty was never won");
  if (fundOf(night) > 0) night.reach(`${settings.bounty.kind} bounties won`);
}

/** `check` has held each entry's winnings to the knockouts; here the ledger must agree. */
export const totals = ({ tournament }) =>
  tournament.entries.flatMap(({ id, bountyWon }) => [
    ["bounties", -bountyWon],
    [`entry:${id}`, bountyWon],
  ]);

export const reaches = [
  "fixed bounties won",
  "progressive bounties won",
  "mystery bounties won",
  "an envelope put back",
  "envelope_opened",
  "no_envelope",
];

export const routes = {
  startEnvelopes: "POST /tournaments/{id}/envelopes/start",
  openEnvelope: "POST /tournaments/{id}/envelopes/{entryId}/open",
};

export const views = ["GET /tournaments/{id}/busts", "GET /tournaments/{id}/envelopes"];
