import { expect, test } from "vitest";
import { sumOf } from "#domain/lists.ts";
import { builtins, createTournament, restoreTournament } from "./index.ts";

function entered(night, prefix) {
  for (let number = 1; number <= 9; number++) night = night.enter(`${prefix}${number}`);
  return night.start().run({ type: "closeRegistration" });
}

function bagged(night) {
  const { format, tables, chipsInPlay } = night.state;
  const day = format.days.items[format.days.current].label;
  const seated = tables.flatMap(({ players }) => players);
  for (const { entryId } of seated)
    night = night.run({ type: "countBag", day, entryId, stack: chipsInPlay / seated.length });
  return night.run({ type: "closeDay" });
}

/** Takes the step that the format waits for, or else busts someone. Each step goes through a save. */
function played(options) {
  let night = entered(createTournament({ seed: 3, ...options }), "a");
  while (night.state.phase !== "completed") {
    const { format, tables } = night.state;
    const [loser, winner] = tables.find(({ players }) => players.length > 1)?.players ?? [];
    if (format.nextStep === "bag") night = bagged(night);
    else if (format.nextStep === "openFlight") night = entered(night.run({ type: "openFlight" }), "b");
    else if (format.nextStep === "drawDay") night = night.run({ type: "drawDay" }).run({ type: "resume" });
    else if (format.nextStep) night = night.run({ type: format.nextStep });
    else night = night.bust(loser.playerId, winner.playerId).balance();
    night = restoreTournament(night.pass(60_000).save());
  }
  return night;
}

test.each(builtins.templates)("$name plays to its end, and pays out its whole pool", ({ name, settings }) => {
  const { format, players, prizePool } = played({ template: name }).state;
  expect(format.kind).toBe(settings.format.kind);
  expect(players).toHaveLength(format.kind === "multiFlight" ? 18 : 9);
  expect(players.filter(({ place }) => place === null)).toEqual([]);
  expect(sumOf(players, ({ prize }) => prize)).toBe(prizePool);
});

test("a regular, a five-minute turbo, a heads-up and a bounty are built in", () => {
  const minutes = (template) => createTournament({ template }).state.blinds.durationSeconds / 60;
  expect(["Regular", "Hyper Turbo"].map(minutes)).toEqual([10, 5]);
  expect(played({ template: "Heads-Up" }).state.matches.at(-1)).toMatchObject({
    round: 4,
    playerIds: { length: 2 },
  });
  const { players, settings } = played({ template: "Bounty" }).state;
  expect(sumOf(players, ({ bountyWon }) => bountyWon) / settings.buyIn.bounty).toBe(9);
});

test("a satellite's ticket is cashed, or buys into another tournament once", () => {
  const satellite = played({ template: "Satellite" });
  const [ticket] = satellite.state.tickets;
  expect(ticket).toMatchObject({
    playerId: satellite.state.players[0].playerId,
    value: 10_000,
    isCashed: false,
  });
  expect(satellite.run({ type: "cashTicket", ticketId: ticket.id }).state.tickets[0].isCashed).toBe(true);

  const main = createTournament({ template: "WSOP-style" }).run({ type: "enter", playerId: "ann", ticket });
  expect(main.state.prizePool).toBe(10_000);
  expect(() => main.run({ type: "enter", playerId: "bo", ticket })).toThrow("already been used");
});
