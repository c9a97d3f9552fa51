import { expect, test } from "vitest";
import { bust, buyIn, logIn, openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const settings = { buyIn: { amount: 2500 } };
const open = (api, body = {}) => api.call("POST /drawers", { body: { float: 10_000, ...body } });
const read = (api, { id }) => api.call("GET /drawers/{id}", { id });
const close = (api, { id }, body) => api.call("POST /drawers/{id}/close", { id, body });
const handOver = (api, { id }, body) => api.call("POST /drawers/{id}/handover", { id, body });
const move = (api, { id }, direction, amount, reason = "Change") =>
  api.call("POST /drawers/{id}/movements", { id, body: { direction, amount, reason } });
const undo = (api, id, { actionId }) =>
  api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId, body: {} });

test("money goes to your own drawer, else the only one, else to none, and none of it is lost", async () => {
  const { api, addOperator } = await startVenue();
  const [cat, cal] = [await addOperator("Cat", "cashier"), await addOperator("Cal", "cashier")];
  const { id } = await openTournament(api, { settings });
  await open(api, { currency: "DKK", name: "Kroner" });

  await buyIn(api, id, "Before any", { tender: "card" });
  const first = await open(cat);
  await buyIn(api, id, "The only one");
  expect(await api.call("GET /drawers/mine")).toMatchObject({ drawer: { id: first.id, name: "Drawer 1" } });
  const second = await open(cal);
  await buyIn(cal, id, "Own");
  await buyIn(cal, id, "Own, on credit", { tender: "owes" });
  await buyIn(api, id, "Which one?");
  expect(await api.call("GET /drawers/mine")).toEqual({ drawer: null, isMissing: true });

  expect(await read(api, first)).toMatchObject({ expected: 12_500 });
  expect(await read(api, second)).toMatchObject({ name: "Drawer 2", expected: 12_500 });
  expect((await api.call("GET /night-report")).sums).toMatchObject([
    {
      currency: { code: "EUR" },
      takings: { cash: { taken: 7500 }, card: { taken: 2500 } },
      withNoDrawer: { cash: { taken: 2500 }, card: { taken: 2500 } },
      sales: 12_500,
      owedByPlayers: 2500,
    },
    { currency: { code: "DKK" }, sales: 0, drawers: [{ name: "Kroner" }] },
  ]);
});

test("an undo shrinks the figure that it corrects, and never reaches into a closed drawer", async () => {
  const { api, sql } = await startVenue();
  const drawer = await open(api);
  const { id, entries } = await openTournament(api, { settings, players: 4 });
  await undo(api, id, entries.pop());
  const [sale] = await api.all("GET /tournaments/{id}/sales", { id });
  const amendment = { tender: "card", reason: "Paid by card" };
  await api.call("PATCH /tournaments/{id}/sales/{saleId}", { id, saleId: sale.id, body: amendment });
  const closed = await close(api, drawer, { counted: 15_000 });
  expect(closed).toMatchObject({ cash: { taken: 5000, refunded: 0, paidOut: 0 }, card: { taken: 2500 } });

  const next = await open(api);
  await undo(api, id, entries.pop());
  await api.call("POST /tournaments/{id}/start", { id });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, entries[1]);
  const body = { playerId: entries[0].playerId, direction: "payOut", amount: 1000 };
  await api.call("POST /tournaments/{id}/payments", { id, body });
  await undo(api, id, await api.call("POST /tournaments/{id}/payments", { id, body }));

  expect(await read(api, drawer)).toEqual(closed);
  expect(await read(api, next)).toMatchObject({ cash: { taken: -2500, paidOut: 1000 }, expected: 6500 });
  expect((await refusal(close(api, drawer, { counted: 0 }))).detail).toBe(
    "Admin has counted and closed Drawer 1.",
  );
  expect(() => sql("UPDATE drawer_lines SET amount = 0")).toThrow("never rewritten");
});

test("each owner answers for their own shift, and reasons stay out of the journal", async () => {
  const { api, addOperator, restart, sql } = await startVenue();
  const [cat, cal] = [await addOperator("Cat", "cashier"), await addOperator("Cal", "cashier")];
  const drawer = await open(cat, { name: "Cage" });
  await move(cat, drawer, "in", 5000);
  await move(cat, drawer, "out", 2000, "Taxi for Zoltan");
  expect(await refusal(handOver(cat, drawer, { ownerId: cal.id, counted: 12_500 }))).toMatchObject({
    errors: [{ path: "reason", message: "Say why it is €5 short." }],
  });
  await handOver(cat, drawer, { ownerId: cal.id, counted: 12_500, reason: "Wrong change to Zoltan" });
  await restart();
  expect(await close(cal, drawer, { counted: 12_600, reason: "Coin on the floor" })).toMatchObject({
    owner: { name: "Cal" },
    carried: -500,
    expected: 12_500,
    overShort: 100,
  });

  const [sums] = (await api.call("GET /night-report")).sums;
  expect(sums.overShort).toBe(-400);
  expect(sums.drawers[0].counts).toMatchObject([
    { ownerName: "Cat", nextOwnerName: "Cal", overShort: -500, reason: "Wrong change to Zoltan" },
    { ownerName: "Cal", overShort: 100 },
  ]);
  expect(sql("SELECT 1 FROM journal WHERE payload LIKE '%Zoltan%'")).toEqual([]);
  const trail = await api.all("GET /audit", { query: { kind: "drawer" } });
  expect(trail.map(({ summary }) => summary).toReversed()).toEqual([
    "Cage: float counted, €100",
    "Cage: cash put in, €50",
    "Cage: cash taken out, €20",
    "Cage: counted and handed over, €125",
    "Cage: counted and closed, €126",
  ]);
});

test("what makes no sense is refused by name and changes nothing", async () => {
  const { api, addOperator, journalLength } = await startVenue();
  const [cat, cal] = [await addOperator("Cat", "cashier"), await addOperator("Cal", "cashier")];
  const [flo, vic] = [await addOperator("Flo", "floor"), await addOperator("Vic", "viewer")];
  const drawer = await open(flo, { ownerId: cat.id, name: "Cage" });
  await open(api);
  const { id: adminId } = await api.call("GET /auth/me");
  const before = journalLength();

  for (const [attempt, detail] of [
    [() => open(cat), /Cat already holds Cage/],
    [() => open(cal, { ownerId: flo.id }), /floor role/],
    [() => open(cal, { name: "cage" }), /^name: Another/],
    [() => open(cal, { float: -1 }), /^float/],
    [() => open(cal, { float: 0.5 }), /^float/],
    [() => open(cal, { currency: "ZZZ" }), /^currency/],
    [() => move(cal, drawer, "in", 100), /floor role/],
    [() => move(cat, drawer, "in", 0), /^amount/],
    [() => move(cat, drawer, "in", 100, " "), /^reason/],
    [() => move(cat, drawer, "out", 10_001), /should hold only €100/],
    [() => handOver(cat, drawer, { ownerId: vic.id, counted: 10_000 }), /who can take money/],
    [() => handOver(cat, drawer, { ownerId: adminId, counted: 10_000 }), /Admin already holds/],
    [() => close(cal, drawer, { counted: 10_000 }), /floor role/],
    [() => close(cat, drawer, { counted: 9000, expected: 9000 }), /should now hold €100/],
    [() => read(cat, { id: "none" }), /no such drawer/],
    [() => api.call("GET /night-report", { query: { date: "2026-02-30" } }), /^date/],
  ])
    expect((await refusal(attempt())).detail).toMatch(detail);
  expect(journalLength()).toBe(before);
  expect(await close(flo, drawer, { counted: 10_000 })).toMatchObject({ overShort: 0 });
});

test("a prize paid a week late leaves that night's desk, and settles the night on which it was won", async () => {
  const { api, pass } = await startVenue();
  const guaranteed = { ...settings, pool: { guarantee: 8000 } };
  const { id, entries } = await openTournament(api, { settings: guaranteed, players: 2, start: true });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, entries[1]);
  const side = await openTournament(api, { settings, name: "Side event", players: ["Ann"] });
  await api.call("POST /tournaments/{id}/cancel", { id: side.id });
  const { date } = await api.call("GET /night-report");

  pass(7 * 24 * 3_600_000);
  const body = { playerId: entries[0].playerId, direction: "payOut", amount: 6000 };
  await api.call("POST /tournaments/{id}/payments", { id, body });
  const tonight = await api.call("GET /night-report");
  expect(tonight).toMatchObject({
    previous: date,
    next: null,
    sums: [{ takings: { cash: { taken: 0, paidOut: 6000 } }, tournaments: [] }],
  });
  expect(await api.call("GET /night-report", { query: { date } })).toMatchObject({
    previous: null,
    next: tonight.date,
    sums: [
      {
        takings: { cash: { taken: 7500, refunded: 2500, paidOut: 0 } },
        sales: 7500,
        refunds: 2500,
        overlay: 3000,
        prizePool: 8000,
        paidOut: 6000,
        owedToPlayers: 2000,
      },
    ],
  });
});

test("a series' report sums its nights, and no more than 14", async () => {
  const { api, pass } = await startVenue();
  const report = (query) => api.call("GET /night-report", { query });
  const dates = [];
  for (const [name, players, short] of [
    ["Before", 1, 0],
    ["Friday", 2, 100],
    ["Saturday", 3, 50],
    ["After", 4, 0],
  ]) {
    pass(24 * 3_600_000);
    const drawer = await open(api);
    const { id } = await openTournament(api, { name, settings, players: players + 1, start: true });
    await close(api, drawer, { counted: 12_500 + players * 2500 - short, reason: "Change" });
    await api.call("POST /tournaments/{id}/clock/pause", { id });
    dates.push((await report({})).date);
  }

  expect(await report({ date: dates[1], until: dates[2] })).toMatchObject({
    ...{ date: dates[1], until: dates[2], isTonight: false, previous: dates[0], next: dates[3] },
    sums: [
      {
        takings: { cash: { taken: 17_500 } },
        tournaments: [{ name: "Friday" }, { name: "Saturday" }],
        sales: 17_500,
        overShort: -150,
      },
    ],
  });
  expect(await report({ date: dates[2], until: dates[3] })).toMatchObject({ isTonight: true, next: null });
  expect((await report({ date: "2020-03-20", until: "2020-04-02" })).sums).toEqual([]);
  for (const until of ["2020-04-03", "2020-03-19"])
    expect((await refusal(report({ date: "2020-03-20", until }))).detail).toMatch(
      /14 nights|before the first/,
    );
});

test("where counts are blind, a refusal tells a cashier nothing of what the drawer should hold", async () => {
  const { api, addOperator } = await startVenue();
  await api.call("PATCH /venue", { body: { countsBlind: true } });
  const cat = await addOperator("Cat", "cashier");
  const drawer = await open(cat, { float: 12_300 });
  for (const call of [
    (who) => move(who, drawer, "out", 20_000),
    (who) => close(who, drawer, { counted: 0, expected: 0 }),
    (who) => close(who, drawer, { counted: 0 }),
  ]) {
    expect(JSON.stringify(await refusal(call(cat)))).not.toContain("123");
    expect((await refusal(call(api))).detail).toContain("123");
  }
});

test("the season fund gathers over tournaments, and gives no more than it holds", async () => {
  const { api } = await startVenue();
  const raked = { buyIn: { amount: 2500, rake: [{ category: "season_reserve", amount: 200 }] } };
  await openTournament(api, { settings: raked, players: 3 });
  const { id, entries } = await openTournament(api, { settings: raked, players: ["Ann", "Bo"] });
  await undo(api, id, entries[1]);
  const balance = async () => (await api.call("GET /season-fund")).funds[0].balance;
  const withdraw = (amount, currency) =>
    api.call("POST /season-fund/withdrawals", { body: { amount, currency, reason: "Trophy" } });
  const putBack = ({ id }) => api.call("POST /season-fund/withdrawals/{id}/undo", { id });

  const withdrawal = await withdraw(500);
  expect(await balance()).toBe(300);
  expect((await refusal(withdraw(301))).detail).toBe("amount: The fund holds only €3.");
  expect((await refusal(withdraw(1, "USD"))).detail).toBe("amount: The fund holds only $0.");
  await putBack(withdrawal);
  expect((await refusal(putBack(withdrawal))).code).toBe("already_undone");
  expect(await balance()).toBe(800);
  expect(await api.all("GET /season-fund/withdrawals")).toMatchObject([
    { amount: 500, reason: "Trophy", operatorName: "Admin", isUndone: true },
  ]);
});

test("having no drawer is flagged only while the venue uses them", async () => {
  const { api, pass, url } = await startVenue();
  const isMissing = async (as = api) => (await as.call("GET /drawers/mine")).isMissing;
  expect(await isMissing()).toBe(false);
  const drawer = await open(api);
  expect(await isMissing()).toBe(false);
  await close(api, drawer, { counted: 10_000 });
  expect(await isMissing()).toBe(true);
  pass(46 * 24 * 3_600_000);
  expect(await isMissing(await logIn(url))).toBe(false);
});

test("one player's debt does not hide another's overpayment in the report", async () => {
  const { api } = await startVenue();
  const { id, entries } = await openTournament(api, {
    settings: { ...settings, payouts: { basisPoints: [5000, 3000, 2000], roundingUnit: 100 } },
    players: 3,
  });
  const debtor = await buyIn(api, id, "On credit", { tender: "owes" });
  await api.call("POST /tournaments/{id}/start", { id });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  await bust(api, id, entries[0]);
  const slip = await bust(api, id, entries[1]);
  const body = { playerId: entries[1].playerId, direction: "payOut", amount: 2000 };
  await api.call("POST /tournaments/{id}/payments", { id, body });
  await undo(api, id, slip);
  await bust(api, id, debtor);
  expect((await api.call("GET /night-report")).sums).toMatchObject([
    {
      won: { prizes: 2000 },
      paidOut: 2000,
      setAgainstDebts: 2000,
      overpaid: 2000,
      owedToPlayers: 0,
      owedByPlayers: 2500,
    },
  ]);
});

test("a refusal that ends in kroner has one full stop", async () => {
  const { api } = await startVenue();
  await api.call("PATCH /venue", { body: { currency: "DKK", locale: "da-DK" } });
  const drawer = await open(api);
  for (const call of [
    () => move(api, drawer, "out", 20_000),
    () => close(api, drawer, { counted: 0, expected: 0 }),
    () => api.call("POST /season-fund/withdrawals", { body: { amount: 100, reason: "Trophy" } }),
  ])
    expect((await refusal(call())).detail).toMatch(/\d\skr\.$/);
});
