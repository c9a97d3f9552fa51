// A casino's main event, run by a director who takes the advice. Every slice checks every command.
import { expect, test } from "vitest";
import { bubbleOf } from "#domain/tournament/floor/bubble.ts";
import { proposeBalance } from "#domain/tournament/seating/balance.ts";
import { gamesOf, hasQueue, openTables } from "./games.ts";
import { simulate } from "./simulate.ts";

const PAID = 54;
const round = (index) => ({ smallBlind: 100 * index, bigBlind: 200 * index, durationSeconds: 900 });
const settings = {
  levels: Array.from({ length: 40 }, (_, at) =>
    at % 4 === 3 ? { levelType: "break", durationSeconds: 300 } : round(at + 1),
  ),
  lateRegistration: { untilLevel: null, untilMinutes: null },
  reentry: { max: 1 },
  payouts: { percentOfField: { paidPercent: 15 } },
  seating: { opensTables: false, redrawAt: [27, 18], waitsForHeadCount: true },
};

function direct(night, { send, pass, restart }, seen) {
  const { dice, withStatus } = night;
  const advice = () => proposeBalance(night.tournament, night.nowMs);
  const left = () => withStatus("active").length;
  function must(command) {
    const { length } = night.steps;
    send(command);
    expect(night.steps.length, `${command.type} was refused`).toBe(length + 1);
  }

  function bustAt({ sitters }, count = 1) {
    const [winner, ...losers] = dice.some([...sitters.values()], count + 1);
    const busts = losers.map(({ id }, at) => ({ entryId: id, by: [winner.id], stack: 1000 * (at + 1) }));
    must({ type: "bust", busts });
  }

  function seatTheQueue() {
    while (hasQueue(night.tournament) && openTables(night.tournament).some(({ free }) => free.length > 0)) {
      must({ type: "callAlternate" });
      must({ type: dice.chance(20) ? "skipAlternate" : "seatAlternate" });
    }
  }

  function takeAdvice() {
    for (let now = advice(); now.redraw || now.tableToBreak || now.moves[0]; now = advice()) {
      if (now.redraw) seen.redraws.push([left(), now.redraw.isFinalTable]);
      if (now.redraw) must({ type: "redraw" });
      else if (now.tableToBreak) must({ type: "breakTable", tableId: now.tableToBreak.id });
      else for (const { id } of now.moves) must({ type: "acceptMove", moveId: id });
    }
    const counts = gamesOf(night.tournament).map(({ count }) => count);
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    if (!hasQueue(night.tournament)) seen.spareTables.add(counts.length - Math.ceil(left() / 9));
  }

  function playDownTo(players) {
    while (left() > players) {
      pass(dice.between(10_000, 70_000));
      const game = dice.pick(gamesOf(night.tournament));
      if (dice.chance(30)) must({ type: "advanceButton", tableId: game.id });
      // Three at once leave a table short enough to halt.
      bustAt(game, left() > players + 30 && dice.chance(4) ? 3 : 1);
      seatTheQueue();
      if (left() > 1) takeAdvice();
    }
  }

  function playTheBubble() {
    must({ type: "startHandForHand" });
    for (const busts of [0, 1, 0, 0, 0, 0, 0, 0, 0, 3]) {
      pass(200_000);
      for (const game of dice.some(gamesOf(night.tournament), busts)) bustAt(game);
      for (const { id } of gamesOf(night.tournament)) must({ type: "reportTable", tableId: id });
      must({ type: "nextHand" });
      pass(300_000);
      takeAdvice();
    }
    seen.bubble.push(bubbleOf(night.tournament, night.nowMs).stage);
    for (const { id, count } of gamesOf(night.tournament))
      must({ type: "countHeads", tableId: id, heads: count });
    seen.bubble.push(bubbleOf(night.tournament, night.nowMs).stage);
    must({ type: "endHandForHand" });
  }

  for (const playerId of night.players) must({ type: "enter", playerId });
  seen.waiting = withStatus("alternate").length;
  for (const { id } of dice.some(withStatus("active"), 4))
    must({ type: "lockSeat", entryId: id, isLocked: true });
  must({ type: "start" });
  for (const game of dice.some(gamesOf(night.tournament), 12)) {
    bustAt(game);
    must({
      type: "enter",
      playerId: night.tournament.entries.find(({ id }) => id === night.records.hands.at(-1).busts[0].entryId)
        .playerId,
    });
    seatTheQueue();
  }
  must({ type: "closeRegistration" });
  playDownTo(180);
  restart();
  playDownTo(PAID + 3);
  playTheBubble();
  playDownTo(1);
  seen.results = night.tournament.outcome.results;
  seen.payouts = night.tournament.outcome.payouts;
}

test("360 players at 40 tables play to a winner within every seating rule", { timeout: 600_000 }, () => {
  const seen = { redraws: [], bubble: [], spareTables: new Set(), reached: new Set() };
  simulate(Number(process.env.SEED ?? 1), (name) => seen.reached.add(name), {
    file: "big-event.test.ts",
    players: 360,
    tables: Array.from({ length: 40 }, (_, at) => ({ seats: 9, blockedSeats: at >= 34 ? [5] : [] })),
    settings,
    play: (night, hands) => direct(night, hands, seen),
  });

  expect(seen.waiting).toBe(6);
  expect(seen.redraws).toEqual([
    [27, false],
    [18, false],
    [9, true],
  ]);
  expect(seen.bubble).toEqual(["counting", "inTheMoney"]);
  // A blocked chair can keep one table more open than nine to a table would need.
  expect(Math.max(...seen.spareTables)).toBeLessThanOrEqual(1);
  expect([...seen.reached]).toEqual(
    expect.arrayContaining([
      "a table halts",
      "a move past a lock",
      "a dead button",
      "alternateSkipped",
      "clockHeld",
    ]),
  );

  expect([seen.results.length, seen.payouts.length, seen.results[0].place]).toEqual([360, PAID, 1]);
  const shared = seen.results.filter(({ place }) => place === PAID).map(({ prize }) => prize);
  expect(shared).toHaveLength(3);
  expect(shared[0] + shared[1] + shared[2]).toBe(seen.payouts.at(-1).amount);
});
