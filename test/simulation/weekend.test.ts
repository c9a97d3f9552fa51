// A casino's two-flight main event, from its satellite to the last drawer, on a real venue.
import { expect, test } from "vitest";
import { range, sumOf } from "#domain/lists.ts";
import { refusal } from "#test/support/api.ts";
import { fromTemplate, under } from "#test/support/formats.ts";
import { startVenue } from "#test/support/venue.ts";
import { eventually, openSocket } from "#test/support/wire.ts";

const [MINUTE, HOUR] = [60_000, 3_600_000];
const [PRICE, FLOAT] = [55_000, 5_000_000];
const MAIN_EVENT = {
  buyIn: { amount: PRICE, chips: 30_000, rake: [{ category: "house", amount: 5000 }] },
  pool: { guarantee: 40_000_000 },
  payouts: {
    percentOfField: { paidPercent: 13.5 },
    extras: [{ place: 1, label: "A seat in the grand final" }],
  },
};

const seated = async (event) => (await event.list("entries")).filter(({ status }) => status === "active");

/** Busts those who entered last, a few to a hand, and takes the advice on tables. */
async function playDownTo(event, players, keep = () => false) {
  const field = await seated(event);
  const going = field
    .filter((entry) => !keep(entry))
    .toReversed()
    .slice(0, field.length - players);
  while (going.length > 0)
    await event.post("busts", { busts: going.splice(0, 3).map(({ id }) => ({ entryId: id })) });
  for (;;) {
    const { moves, tableToBreak, redraw } = await event.get("balance");
    if (redraw) await event.post("redraw");
    else if (tableToBreak) await event.post("tables/{tableId}/break", {}, { tableId: tableToBreak.id });
    else if (moves[0]) await event.post("balance/{moveId}/accept", {}, { moveId: moves[0].id });
    else return;
  }
}

/** Gives some players their stacks, and shares the rest of the chips out in hundreds. */
async function bag(event, day, chosen) {
  const [bags, { chipsInPlay }] = [await event.list("days/{day}/bags", { day }), await event.view()];
  const others = bags.filter(({ playerId }) => !chosen.has(playerId));
  const rest = chipsInPlay - sumOf(chosen.values(), (stack) => stack);
  const each = Math.floor(rest / others.length / 100) * 100;
  for (const { entryId, playerId } of bags) {
    const stack =
      chosen.get(playerId) ?? (entryId === others[0].entryId ? rest - each * (others.length - 1) : each);
    await event.put("days/{day}/bags/{entryId}", { stack }, { day, entryId });
  }
  return others;
}

async function holdSatellite(api, players) {
  const satellite = { seatValue: PRICE, target: "Main Event" };
  const { id } = await fromTemplate(api, "Satellite", {
    settings: { buyIn: { amount: 44_000 }, format: { satellite } },
  });
  const event = under(api, id);
  for (const playerId of players.slice(0, 50)) await event.post("entries", { playerId, tender: "card" });
  await event.post("start");
  await event.post("registration/close");
  for (const { id: entryId } of (await seated(event)).slice(40))
    await event.post("busts", { busts: [{ entryId }] });
  expect(await event.view()).toMatchObject({
    phase: "completed",
    format: { satellite: { seats: 40, remainder: 0 } },
  });
}

test(
  "two flights, forty tickets and a Day 2 come out right to the chip and the cent",
  { timeout: 600_000 },
  async () => {
    const { api, url, pass, restart, addOperator } = await startVenue();
    const players = [];
    for (const number of range(1, 688))
      players.push((await api.call("POST /players", { body: { name: `Player ${number}` } })).id);
    const room = [];
    while (room.length < 40)
      room.push({ roomTableId: (await api.call("POST /room/tables", { body: {} })).id });
    await holdSatellite(api, players);

    // Friday: three cashiers, and 1A on 24 tables.
    const { id } = await fromTemplate(api, "Multi-Flight", {
      name: "Main Event",
      tables: room.slice(0, 24),
      settings: MAIN_EVENT,
    });
    const main = under(api, id);
    const cashiers = [];
    for (const name of ["Ada", "Ben", "Cy"]) cashiers.push(await addOperator(name, "cashier"));
    const drawers = [];
    for (const cashier of cashiers)
      drawers.push(await cashier.call("POST /drawers", { body: { float: FLOAT } }));
    const tickets = new Map(
      (await api.all("GET /tickets", { query: { goodFor: id } })).map((ticket) => [
        ticket.playerId,
        ticket.id,
      ]),
    );
    expect(tickets.size).toBe(40);
    const sell = (some, ticketOf = () => undefined) =>
      Promise.all(
        cashiers.map(async (cashier, desk) => {
          for (const playerId of some.filter((_, at) => at % 3 === desk))
            await under(cashier, id).post("entries", { playerId, ticketId: ticketOf(playerId) });
        }),
      );
    await sell(players.slice(0, 216), (playerId) => tickets.get(playerId));
    await main.post("start");
    for (const table of room.slice(24, 34)) await main.post("tables", table);
    await sell(players.slice(216, 300));
    const early = (await seated(main)).filter(({ playerId }) => players.slice(2, 12).includes(playerId));
    for (const { id: entryId } of early) await main.post("busts", { busts: [{ entryId }] });
    const again = { playerId: players[2], ticketId: tickets.get(players[2]) };
    expect(await refusal(main.post("entries", again))).toMatchObject({ code: "ticket_used" });
    await sell(early.map(({ playerId }) => playerId));
    pass(4.5 * HOUR);
    expect(await main.view()).toMatchObject({
      entries: 310,
      uniquePlayers: 300,
      chipsInPlay: 9_300_000,
      registration: { isOpen: false },
    });

    const [ann, bob] = players;
    const isBaggingTwice = ({ playerId }) => playerId === ann || playerId === bob;
    pass(3 * HOUR);
    await playDownTo(main, 47, isBaggingTwice);
    expect((await main.view()).format).toMatchObject({ nextStep: "stopDay", days: { stopsAtPlayers: 47 } });
    await main.post("days/stop", { drawsLastHands: true });
    const [, slip] = await bag(
      main,
      "1A",
      new Map([
        [ann, 95_000],
        [bob, 310_000],
      ]),
    );
    const count = (stack, fields) =>
      main.put("days/{day}/bags/{entryId}", { stack, ...fields }, { day: "1A", entryId: slip.entryId });
    const { stack: right } = (await main.list("days/{day}/bags", { day: "1A" })).find(
      ({ entryId }) => entryId === slip.entryId,
    );
    expect(await count(right * 10)).toMatchObject({
      flag: "large",
      tally: { flagged: 1, chipsInPlay: 9_300_000 },
    });
    expect(await refusal(main.post("days/close"))).toMatchObject({ code: "bags_mismatch" });
    expect(await count(right)).toMatchObject({ tally: { counted: 47, total: 9_300_000, flagged: 0 } });
    await main.post("days/close");

    // Overnight its tables are lent to a side event, and the box is switched off.
    const side = await fromTemplate(api, "Hyper Turbo", { tables: room.slice(0, 3) });
    await under(api, side.id).post("cancel");
    await restart((machine) => machine.reboot(14 * HOUR));

    // Saturday: 1B fills 360 seats, and sixty more wait.
    await main.post("days/open-flight");
    for (const table of room.slice(34)) await main.post("tables", table);
    const outOnFriday = (await main.list("entries")).filter(
      ({ status, isPlacing }) => status === "busted" && isPlacing,
    );
    await sell([
      ann,
      bob,
      ...outOnFriday.slice(0, 30).map(({ playerId }) => playerId),
      ...players.slice(300, 657),
    ]);

    // The Wi-Fi restarts: 400 phones come back while the desks sell on, and one sale is sent twice.
    const connectPhones = () =>
      Promise.all(range(1, 400).map(() => openSocket(url, `topic=tournaments/${id}`)));
    const resend = () =>
      main.post("entries", { playerId: players[687] }, { idempotencyKey: "after-the-wifi-came-back" });
    const [cutOff, sold] = [await connectPhones(), await resend()];
    for (const { socket } of cutOff) socket.terminate();
    const [phones, soldAgain] = await Promise.all([connectPhones(), resend(), sell(players.slice(657, 687))]);
    expect(soldAgain).toEqual(sold);
    await eventually(() =>
      expect(phones.map((phone) => phone.views().at(-1)?.data.entries)).toEqual(Array(400).fill(730)),
    );
    for (const { socket } of phones) socket.terminate();

    await main.post("start");
    expect(await main.view()).toMatchObject({ entries: 730, remaining: 360, alternates: 60 });
    for (const { id: entryId } of (await seated(main)).slice(-60)) {
      await main.post("busts", { busts: [{ entryId }] });
      await main.post("alternates/seat");
    }
    expect(await refusal(main.post("days/draw"))).toMatchObject({
      code: "day_not_closed",
      detail: "Day 1B is still playing. Close it first.",
    });
    const { expected } = await api.call("GET /drawers/{id}", { id: drawers[0].id });
    await api.call("POST /drawers/{id}/handover", {
      id: drawers[0].id,
      body: { ownerId: (await addOperator("Di", "cashier")).id, counted: expected },
    });

    pass(7 * HOUR + 10 * MINUTE);
    await playDownTo(main, 63, isBaggingTwice);
    await main.post("days/stop");
    const stoppedAt = (await main.view()).clock;
    await bag(
      main,
      "1B",
      new Map([
        [ann, 220_000],
        [bob, 140_000],
      ]),
    );
    await main.post("days/close");
    expect(await main.view()).toMatchObject({
      prizePool: 40_000_000,
      remaining: 108,
      format: {
        nextStep: "drawDay",
        days: { through: 108, chipsForward: 21_665_000, chipsForfeited: 95_000 + 140_000 },
      },
    });

    // Sunday.
    await main.post("days/draw");
    const { level, remainingMs } = stoppedAt;
    expect(await main.view()).toMatchObject({
      remaining: 108,
      chipsInPlay: 21_665_000,
      clock: { state: "paused", level, remainingMs },
    });
    const [byName, byTable] = await Promise.all(
      ["name", "table"].map((order) => main.list("public/seats", { query: { order } })),
    );
    expect(byName).toHaveLength(108);
    expect(sumOf(byName, (seat) => seat.count.stack)).toBe(21_665_000);
    expect(byTable.map(({ seat }) => seat)).toEqual(range(1, 12).flatMap(() => range(1, 9)));
    const twice = (await seated(main)).filter(isBaggingTwice);
    expect(twice.map((entry) => entry.count.stack).toSorted()).toEqual([220_000, 310_000]);

    await restart((machine) => machine.reboot(12 * HOUR));
    expect(await refusal(count(right + 9000))).toMatchObject({ errors: [{ path: "reason" }] });
    await count(right + 9000, { reason: "Two digits changed places" });
    const [correction] = await main.list("activity", { query: { limit: 1000 } });
    expect(correction).toMatchObject({ type: "bagCounted", reason: "Two digits changed places" });
    expect(await main.view()).toMatchObject({ chipsInPlay: 21_674_000 });

    await main.post("clock/resume");
    await playDownTo(main, 100);
    const { payouts, bubble } = await main.view();
    expect([payouts.length, bubble]).toEqual([99, { stage: "near", toGo: 1 }]);
    await main.post("hand-for-hand/start");
    const [first, ...rest] = await seated(main);
    const sharers = [first, rest.find(({ seat }) => seat.tableId !== first.seat.tableId)];
    for (const { id: entryId } of sharers) await main.post("busts", { busts: [{ entryId }] });
    await main.post("hand-for-hand/end");
    await playDownTo(main, 9);
    expect(await main.view()).toMatchObject({ isFinalTable: true });
    await playDownTo(main, 3);
    const stacks = (await seated(main)).map((entry, at) => ({
      entryId: entry.id,
      stack: [11_674_000, 6_000_000, 4_000_000][at],
    }));
    const { basis, icm } = await main.post("deal/quote", { stacks });
    await main.post("deal", {
      basis,
      method: "icm",
      shares: stacks.map((each, at) => ({ ...each, amount: icm[at] })),
      endsPlay: true,
    });

    const results = await main.list("results");
    expect([results.length, sumOf(results, ({ prize }) => prize)]).toEqual([688, 40_000_000]);
    expect(results.filter(({ place }) => place === 99).map(({ prize }) => prize)).toEqual(
      Array(2).fill(payouts[98].amount / 2),
    );
    const cage = under(cashiers[1], id);
    for (const { playerId, tab } of await main.list("tabs"))
      await cage.post("payments", { playerId, direction: "payOut", amount: tab });
    expect(
      await refusal(cage.post("payments", { playerId: results[0].playerId, direction: "payOut", amount: 1 })),
    ).toMatchObject({ code: "not_owed" });

    const [{ data: floor }] = (await api.call("GET /views", { query: { topic: `tournaments/${id}/floor` } }))
      .views;
    expect(floor.money).toMatchObject({
      sales: 730 * PRICE,
      overlay: 3_500_000,
      rake: [{ amount: 3_650_000 }],
      owedToPlayers: 0,
      owedByPlayers: 0,
    });
    // The sale that was sent twice was the admin's, who has no drawer.
    const inDrawers = sumOf(await api.all("GET /drawers"), (drawer) => drawer.expected);
    expect(inDrawers).toBe(3 * FLOAT + (730 - 40 - 1) * PRICE - 40_000_000);
    expect((await api.all("GET /tickets")).map(({ status }) => status)).toEqual(Array(40).fill("used"));
    const file = await fetch(`${url}/api/v1/tournaments/${id}/export?format=csv`, {
      headers: { authorization: `Bearer ${api.token}` },
    });
    expect((await file.text()).trim().split("\n")).toHaveLength(1 + 688);
  },
);
