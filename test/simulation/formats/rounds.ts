import assert from "node:assert/strict";
import { bracketOf } from "#domain/tournament/formats/rounds/bracket.ts";
import { proposeBalance } from "#domain/tournament/seating/balance.ts";
import { gamesOf } from "../games.ts";
import { isIn } from "./common.ts";

const contested = (tournament) => gamesOf(tournament).filter(({ count }) => count > 1);

function bustAtATable({ dice, tournament }) {
  const sitters = [...(dice.pick(contested(tournament))?.sitters.values() ?? [])];
  const [loser, winner] = dice.some(sitters, 2);
  return { type: "bust", busts: [{ entryId: loser?.id ?? "nobody", by: winner ? [winner.id] : [] }] };
}

const actions = {
  bustAtATable: {
    weight: ({ tournament }) => (tournament.stage === "playing" ? 40 : 0),
    command: bustAtATable,
  },
  drawRound: {
    weight: ({ tournament }) =>
      tournament.stage === "playing" && contested(tournament).length === 0 ? 40 : 1,
    command: () => ({ type: "drawRound" }),
  },
};

function windDown(night) {
  const { tournament } = night;
  if (
    tournament.stage === "registration" &&
    tournament.entries.filter(isIn).length >= tournament.settings.minPlayers
  )
    return { type: "start" };
  if (tournament.stage !== "playing" || tournament.deal?.finishingOrder) return undefined;
  if (contested(tournament).length > 0) return bustAtATable(night);
  return tournament.entries.filter(isIn).length > 1 ? { type: "drawRound" } : undefined;
}

/** The draws that stand, as the floor saw them: who sat with whom, and who had no seat. */
function drawsSeen(night) {
  return night.steps
    .filter(
      ({ actionId, events }) =>
        !night.undone.has(actionId) && events.some(({ type }) => type === "roundDrawn"),
    )
    .map(({ after }) => ({
      tables: gamesOf(after).map(({ sitters }) => [...sitters.values()].map(({ id }) => id)),
      byes: after.entries.filter(({ status }) => status === "unseated").map(({ id }) => id),
    }));
}

function checkPlaces(night, draws) {
  const { outcome } = night.tournament;
  const rows = new Map(outcome.results.map((row) => [row.entryId, row]));
  draws.slice(0, -1).forEach(({ tables }, index) => {
    const wentOn = [...draws[index + 1].tables.flat(), ...draws[index + 1].byes];
    const out = tables
      .flat()
      .filter((id) => !wentOn.includes(id))
      .map((id) => rows.get(id));
    assert.deepEqual(
      [...new Set(out.map(({ place }) => place))],
      [wentOn.length + 1],
      "one place for a round",
    );
    assert.equal(new Set(out.map(({ prize }) => prize)).size, 1, "one prize for a round");
    if (out[0].prize > 0 && out.length > 1) night.reach("a prize by round");
  });
}

function check(night, { after, events, nowMs }, checkDraw) {
  const draws = drawsSeen(night);
  assert.deepEqual(proposeBalance(after, nowMs).moves, [], "balancing was proposed");
  if (after.outcome) checkPlaces(night, draws);
  const latest = draws.at(-1);
  if (!latest) return assert.deepEqual(gamesOf(after), [], "a seat before the draw");
  const games = gamesOf(after).map(({ sitters }) => [...sitters.values()].map(({ id }) => id));
  assert.equal(games.length, latest.tables.length, "a table has no winner");
  for (const ids of games)
    assert.ok(
      latest.tables.some((table) => ids.every((id) => table.includes(id))),
      "someone changed table",
    );
  if (!events.some(({ type }) => type === "roundDrawn")) return;

  const field = latest.tables.flat().length + latest.byes.length;
  if (latest.byes.length > 0) night.reach("a bye");
  if (draws.length > 1) {
    assert.equal(field, draws.at(-2).tables.length + draws.at(-2).byes.length, "one winner from each table");
    assert.equal(after.chipsInPlay, field * after.settings.buyIn.chips, "fresh stacks");
    assert.equal(after.clock.position, 0, "fresh blinds");
  }
  checkDraw(latest, draws.length, night);
}

function checkBracket({ tables, byes }, round, { steps }) {
  assert.ok(
    tables.every((table) => table.length === 2),
    "a match of more than two",
  );
  assert.ok(Number.isInteger(Math.log2(tables.length + byes.length)), "no power of two goes through");
  if (round === 1) return;
  assert.deepEqual(byes, [], "a bye after the first round");
  const promised = bracketOf(steps.at(-1).before).filter((match) => match.round === round);
  const pairs = (list) => list.map((ids) => ids.toSorted().join()).toSorted();
  assert.deepEqual(
    pairs(tables),
    pairs(promised.map(({ entryIds }) => entryIds)),
    "the bracket was not kept",
  );
}

function checkTables({ tables }, _, { tournament }) {
  const sizes = tables.map(({ length }) => length);
  assert.ok(Math.max(...sizes) - Math.min(...sizes) <= 1, "uneven tables");
  assert.ok(Math.max(...sizes) <= tournament.settings.seating.seatsPerTable, "a table is overfull");
}

const reaches = [
  ...[
    "drawRound accepted",
    "drawRound refused",
    "roundUndone",
    "a restart undone",
    "a prize by round",
    "a bye",
  ],
  ...["no_balancing", "round_not_over", "round_drawn", "table_won", "other_table", "no_deal_in_format"],
];

const format = (kind, checkDraw) => ({
  settings: (dice) => ({
    format: { kind, shootout: { tables: dice.pick([null, null, 2, 9]) } },
    rebuy: { max: 0 },
    addOn: { max: 0 },
  }),
  check: (night, step) => check(night, step, checkDraw),
  ...{ actions, windDown, reaches },
});

export const headsUp = format("headsUp", checkBracket);
export const shootout = format("shootout", checkTables);
