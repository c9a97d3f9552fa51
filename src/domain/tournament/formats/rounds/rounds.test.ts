import { describe, expect, test } from "vitest";
import { bust, created, deal, edit, enter, given, MINUTE, named, passed, undo } from "#test/support/given.ts";
import { payouts } from "../../payouts/pool.ts";
import { games } from "../../seating/tables.ts";
import { formatSummary } from "../summary.ts";
import { bracketOf } from "./bracket.ts";

const [start, drawRound] = [{ type: "start" }, { type: "drawRound" }];
const field = (kind, players, settings = {}, room = {}) =>
  created({ ...settings, format: { kind, ...settings.format } }, { players, ...room });

const tablesOf = (night) =>
  night.read((tournament) => games(tournament).map(({ players }) => [...players.values()]));

/** Whoever is listed first at each table wins it. */
const playRound = (night) =>
  tablesOf(night).flatMap(([winner, ...rest]) => rest.map((loser) => bust(loser, winner)));

describe("heads-up", () => {
  test.each([
    [89, 25, 39],
    [2, 1, 0],
    [3, 1, 1],
    [64, 32, 0],
    [65, 1, 63],
  ])("%i entrants play %i matches, with %i byes", (players, matches, byes) => {
    const night = given(field("headsUp", players), drawRound);
    expect(tablesOf(night).map(({ length }) => length)).toEqual(Array(matches).fill(2));
    expect(night.tournament.entries.filter(({ status }) => status === "unseated")).toHaveLength(byes);
    expect(night.read(formatSummary).rounds.items[0]).toMatchObject({ players, tables: matches, byes });
    expect(night.read(bracketOf)).toHaveLength(2 * (matches + byes) - 1);
  });

  test("a bye is as likely for one player as for another", () => {
    const byes = { p1: 0, p2: 0, p3: 0 };
    for (let seed = 1; seed <= 150; seed++) {
      const { entries } = given(field("headsUp", 3, {}, { seed }), drawRound).tournament;
      byes[entries.find(({ status }) => status === "unseated").playerId] += 1;
    }
    for (const count of Object.values(byes)) expect(Math.abs(count - 50)).toBeLessThan(20);
  });

  test("those out in a round share its place and its prizes, and what rounding leaves goes to first", () => {
    const shares = { payouts: { basisPoints: [4000, 2500, 1500, 1100, 900] } };
    const first = given(field("headsUp", 8, shares), start);
    expect(first.read(payouts).map(({ amount }) => amount)).toEqual([
      6800, 4000, 2000, 2000, 300, 300, 300, 300,
    ]);

    const [[winner, loser]] = tablesOf(first);
    expect(first.when(bust(loser, winner)).entry(loser).prize).toBe(300);
    const done = first
      .when(playRound, drawRound, playRound, drawRound, playRound)
      .leaves({ stage: "completed" });
    expect(Object.values(done.results).map(([place]) => place)).toEqual([1, 2, 3, 3, 5, 5, 5, 5]);
  });

  test("each round starts from the first level, with fresh stacks and every chip", () => {
    const night = given(
      field("headsUp", 4),
      start,
      passed(45 * MINUTE),
      { type: "colorUp", value: 25 },
      playRound,
      drawRound,
    );
    expect(night.clock).toMatchObject({ state: "paused", position: 0, remainingMs: 20 * MINUTE });
    night.leaves({ chipsInPlay: 30_000 }).when({ type: "colorUp", value: 25 }).isAccepted();
  });

  test("undoing the first draw lets a latecomer in, and the second draw says that it is one", () => {
    const drawn = given(field("headsUp", 4), named("draw", start));
    drawn.when(enter("late", { isOverride: true })).isRefused("round_drawn", { blockedBy: "draw" });
    const again = drawn
      .when(undo("draw"), enter("late"))
      .leaves({ stage: "registration", clock: { state: "idle" } });
    again.when(drawRound).emits({ type: "roundDrawn", number: 1, earlierDraws: 1 });
  });

  test("a wrong winner is put right by undoing the next draw first", () => {
    const first = given(field("headsUp", 4), start);
    const [[ann, bob], [cat, dan]] = tablesOf(first);
    const final = first.when(named("wrong", bust(ann, bob)), bust(dan, cat), named("final", drawRound));
    final.when(undo("wrong")).isRefused("undo_blocked", { blockedBy: "final" });
    const mended = final.when(undo("final"), undo("wrong"), bust(bob, ann), drawRound);
    expect(tablesOf(mended)[0].toSorted()).toEqual([ann, cat].toSorted());
  });
});

describe("a shootout", () => {
  const first = given(field("shootout", 20, { payouts: { basisPoints: [5000, 3000, 2000] } }), start);
  const [one, two] = tablesOf(first);

  test("is dealt evenly, and its winners meet at a final table that is placed one by one", () => {
    expect(tablesOf(first).map(({ length }) => length)).toEqual([7, 7, 6]);
    const final = first.when(playRound, drawRound);
    expect(tablesOf(final).map(({ length }) => length)).toEqual([3]);
    expect(Object.values(final.when(playRound).results).slice(0, 5)).toEqual([
      [1, 20_000],
      [2, 12_000],
      [3, 8000],
      [4, 0],
      [4, 0],
    ]);
  });

  test("can start on more tables than it needs", () => {
    const night = given(field("shootout", 20, { format: { shootout: { tables: 5 } } }), start);
    expect(tablesOf(night).map(({ length }) => length)).toEqual([4, 4, 4, 4, 4]);
  });

  test.each([
    ["no_balancing", { type: "breakTable", tableId: "Table 1" }],
    ["no_balancing", { type: "redraw" }],
    ["no_balancing", { type: "acceptMove", moveId: "1-1-2" }],
    ["no_balancing", { type: "movePlayer", entryId: one[0], to: { tableId: "Table 2", number: 9 } }],
    ["round_not_over", drawRound],
    ["other_table", bust(one[0], two[0])],
    ["table_won", one.map((name) => bust(name))],
    ["no_top_ups", { type: "rebuy", entryId: one[0], isOverride: true }],
    ["no_bubble", { type: "startHandForHand" }],
    ["no_deal_in_format", deal({ [one[0]]: [1, 1], [two[0]]: [1, 1] }, { basis: "" })],
    ["invalid_request", edit({ seating: { seatsPerTable: 6 } })],
  ])("refuses with %s what does not fit", (code, step) => {
    first.when(step).isRefused(code);
  });

  test("a player who is put back in sits at their own table, even if their seat has gone", () => {
    const { seat } = first.entry(one[0]);
    const night = first.when(
      named("slip", bust(one[0])),
      { type: "movePlayer", entryId: one[1], to: seat },
      undo("slip"),
    );
    expect(night.entry(one[0]).seat.tableId).toBe(seat.tableId);
  });
});
