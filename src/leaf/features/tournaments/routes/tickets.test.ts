import { expect, test } from "vitest";
import { bust, openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const TICKETS = "GET /tickets";
const ENTER = "POST /tournaments/{id}/entries";

/** Ann and Bob win seats of 50 in the Main Event. */
async function afterSatellite(price = 5000) {
  const venue = await startVenue();
  const { api } = venue;
  const format = { kind: "satellite", satellite: { seatValue: 5000, target: "main event" } };
  const players = ["Ann", "Bob", "Cat", "Dan", "Eve"];
  const { id, entries } = await openTournament(api, {
    name: "Feeder",
    settings: { format },
    players,
    start: true,
  });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  const busts = [];
  for (const entry of entries.slice(2)) busts.push(await bust(api, id, entry));
  const main = await openTournament(api, { name: "Main Event", settings: { buyIn: { amount: price } } });
  const [bobs, anns] = await api.all(TICKETS);
  const redeem = (ticket, fields = {}, target = main.id) =>
    api.call(ENTER, { id: target, body: { playerId: ticket.playerId, ticketId: ticket.id, ...fields } });
  const statusOf = async (ticket) =>
    (await api.all(TICKETS, { query: { playerId: ticket.playerId } })).map(({ status }) => status);
  const undo = (tournamentId, { actionId }) =>
    api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id: tournamentId, actionId });
  return {
    ...venue,
    satelliteId: id,
    mainId: main.id,
    anns,
    bobs,
    lastBust: busts.at(-1),
    redeem,
    statusOf,
    undo,
  };
}

test("a ticket is used once, at any desk and across a restart, and no cash is counted for it", async () => {
  const { api, restart, mainId, anns, redeem } = await afterSatellite();
  expect(anns).toMatchObject({ name: "Ann", value: 5000, status: "open", wonIn: { name: "Feeder" } });
  const sold = await redeem(anns);
  expect(sold).toMatchObject({ amount: 0, ticketValue: 5000, tab: 0 });
  expect(await api.call("GET /receipts/{number}", { number: sold.receiptNumber })).toMatchObject({
    amount: 0,
    lines: [{ amount: 5000 }, { kind: "ticket", amount: -5000 }],
  });

  await restart();
  const again = await openTournament(api, { name: "Main Event", settings: { buyIn: { amount: 5000 } } });
  expect(await refusal(redeem(anns, { override: { reason: "Again" } }, again.id))).toMatchObject({
    code: "ticket_used",
    detail: "Ann's ticket has already been used, for Main Event.",
  });
  expect((await api.all(TICKETS, { query: { goodFor: mainId } })).map(({ name }) => name)).toEqual(["Bob"]);
  expect((await api.call("GET /night-report")).sums).toMatchObject([
    {
      takings: { cash: { taken: 10_000 } },
      tickets: { issued: 10_000, taken: 5000 },
      setAgainstDebts: 0,
      owedToPlayers: 0,
    },
  ]);
});

test("an undo, a refund and a cancellation each give the ticket back, and only the rest as money", async () => {
  const { api, mainId: id, anns, redeem, statusOf, undo } = await afterSatellite(5500);
  await undo(id, await redeem(anns));
  expect(await redeem(anns, { tender: "card" })).toMatchObject({ amount: 500 });
  const [sale] = await api.all("GET /tournaments/{id}/sales", { id });
  await api.call("POST /tournaments/{id}/sales/{saleId}/refund", {
    id,
    saleId: sale.id,
    body: { tender: "cash" },
  });
  expect((await api.call("GET /night-report")).sums[0].takings.cash.refunded).toBe(500);
  await redeem(anns);
  expect(await statusOf(anns)).toEqual(["used"]);
  await api.call("POST /tournaments/{id}/cancel", { id });
  expect(await statusOf(anns)).toEqual(["open"]);
});

test("another player's ticket, or one for another event, takes an admin's reason", async () => {
  const { api, anns, bobs, redeem } = await afterSatellite();
  const side = await openTournament(api, { name: "Side Event", settings: { buyIn: { amount: 5000 } } });
  const cheap = await openTournament(api, { name: "Main Event" });
  expect(await refusal(redeem(anns, { playerId: bobs.playerId }))).toMatchObject({
    code: "ticket_not_theirs",
    canOverride: true,
  });
  expect(await refusal(redeem(anns, {}, side.id))).toMatchObject({
    code: "ticket_for_other_event",
    canOverride: true,
  });
  expect(await refusal(redeem(anns, {}, cheap.id))).toMatchObject({ code: "ticket_too_large" });
  expect(await redeem(anns, { override: { reason: "Main Event is full" } }, side.id)).toMatchObject({
    amount: 0,
  });
});

test("a satellite's last bust can be undone only while none of its tickets has been used", async () => {
  const { satelliteId, mainId, anns, bobs, lastBust, redeem, statusOf, undo, journalLength } =
    await afterSatellite();
  const sold = await redeem(bobs);
  const length = journalLength();
  expect(await refusal(undo(satelliteId, lastBust))).toMatchObject({ code: "ticket_used" });
  expect([journalLength(), await statusOf(anns)]).toEqual([length, ["open"]]);
  await undo(mainId, sold);
  await undo(satelliteId, lastBust);
  expect(await refusal(redeem(anns))).toMatchObject({ code: "ticket_void" });
});

test("a ticket turned into cash is owed by its satellite, and no desk takes it", async () => {
  const { api, satelliteId: id, anns, bobs, redeem } = await afterSatellite();
  const cash = (ticket) =>
    api.call("POST /tickets/{id}/cash", { id: ticket.id, body: { reason: "Second seat" } });
  await cash(anns);
  expect((await api.all("GET /tournaments/{id}/tabs", { id })).filter(({ tab }) => tab !== 0)).toMatchObject([
    { name: "Ann", tab: 5000 },
  ]);
  expect(await refusal(redeem(anns))).toMatchObject({ code: "ticket_cashed" });
  await redeem(bobs);
  expect(await refusal(cash(bobs))).toMatchObject({ code: "ticket_used" });
});
