import { expect, test } from "vitest";
import { bust, buyIn, openTournament, refusal } from "../../../../../test/support/api.ts";
import { startVenue } from "../../../../../test/support/venue.ts";

const SETTINGS = {
  buyIn: { amount: 2500, chips: 10_000, rake: [{ category: "house", amount: 500 }] },
  profiles: [{ name: "Member", amount: 2000, chips: 12_000 }],
  rebuy: { max: 1, amount: 2000, chips: 10_000 },
  addOn: { max: 1, amount: 1000, chips: 10_000 },
};

async function night(settings = {}) {
  const venue = await startVenue();
  const { api } = venue;
  const { id, entries } = await openTournament(api, {
    players: ["Ann", "Bo", "Cy"],
    start: true,
    settings: { ...SETTINGS, ...settings },
  });
  const sell =
    (path) =>
    (entry, body = {}, by = api, idempotencyKey = undefined) =>
      by.call(`POST /tournaments/{id}/${path}`, { id, idempotencyKey, body: { entryId: entry.id, ...body } });
  return {
    ...venue,
    id,
    entries,
    rebuy: sell("rebuys"),
    addOn: sell("add-ons"),
    sales: (query = {}, by = api) => by.all("GET /tournaments/{id}/sales", { id, query }),
    view: () => api.call("GET /tournaments/{id}", { id }),
  };
}

test("limits and cut-offs hold, and say that an admin could set them aside", async () => {
  const {
    api,
    id,
    entries: [ann, bo],
    rebuy,
    addOn,
    view,
  } = await night({ rebuy: { ...SETTINGS.rebuy, maxStack: 5000 } });
  const isLimit = async (call, code) =>
    expect(await refusal(call)).toMatchObject({ status: 409, code, canOverride: true });

  expect((await refusal(rebuy(ann))).errors).toMatchObject([{ path: "stack" }]);
  await isLimit(rebuy(ann, { stack: 5001 }), "stack_too_large");
  await rebuy(ann, { stack: 5000 });
  await isLimit(rebuy(ann, { stack: 0 }), "rebuy_limit_reached");
  await isLimit(
    api.call("POST /tournaments/{id}/busts", { id, body: { busts: [{ entryId: ann.id, rebuy: {} }] } }),
    "rebuy_limit_reached",
  );
  await addOn(ann);
  await isLimit(addOn(ann), "add_on_limit_reached");
  await api.call("POST /tournaments/{id}/registration/close", { id });
  await isLimit(rebuy(bo, { stack: 0 }), "rebuys_closed");
  await isLimit(buyIn(api, id, "Di"), "registration_closed");

  expect(await view()).toMatchObject({ remaining: 3, prizePool: 9000, chipsInPlay: 50_000 });
});

test("an override takes an admin and a reason, which stays out of the journal's payload", async () => {
  const {
    api,
    id,
    entries: [ann],
    rebuy,
    addOn,
    sales,
    sql,
    addOperator,
  } = await night();
  const floor = await addOperator("Flo", "floor");
  await rebuy(ann);
  await addOn(ann);
  await api.call("POST /tournaments/{id}/registration/close", { id });
  const reason = "Held up at the hospital";

  for (const sell of [
    (body, by) => rebuy(ann, body, by),
    (body, by) => addOn(ann, body, by),
    (body, by) => buyIn(by, id, "Di", body),
  ]) {
    expect(await refusal(sell({ override: { reason } }, floor))).toMatchObject({ status: 403 });
    expect((await refusal(sell({ override: { reason: " " } }, api))).errors).toMatchObject([
      { path: "override.reason" },
    ]);
    const { actionId } = await sell({ override: { reason } }, api);
    expect(await api.all("GET /tournaments/{id}/activity", { id })).toContainEqual(
      expect.objectContaining({ actionId, reason, operatorName: "Admin" }),
    );
  }

  expect((await sales()).filter((sale) => sale.isOverride).map((sale) => sale.kind)).toEqual([
    "rebuy",
    "addOn",
    "buyIn",
  ]);
  expect(sql("SELECT type FROM journal WHERE payload LIKE '%hospital%'")).toEqual([]);
  expect(sql("SELECT position FROM journal_personal WHERE details LIKE '%hospital%'")).toHaveLength(3);
});

test("one rebuy sent three times charges once", async () => {
  const {
    api,
    entries: [ann],
    rebuy,
    sales,
    view,
  } = await night({ rebuy: { ...SETTINGS.rebuy, max: null } });
  const [first, ...repeats] = await Promise.all([1, 2, 3].map(() => rebuy(ann, {}, api, "one-tap")));
  expect(repeats).toEqual([first, first]);
  expect(await sales({ kind: "rebuy" })).toHaveLength(1);
  expect(await view()).toMatchObject({ prizePool: 8000, chipsInPlay: 40_000 });
});

test("a named price is charged, and an unknown name refused", async () => {
  const { api, id, view } = await night();
  expect(await buyIn(api, id, "Di", { profile: "Member" })).toMatchObject({ chips: 12_000 });
  expect((await refusal(buyIn(api, id, "Ed", { profile: "Guest" }))).errors).toMatchObject([
    { path: "profile" },
  ]);
  expect(await view()).toMatchObject({ entries: 4, prizePool: 8000 });
});

test("refunding an entry gives back all that was bought for it, once, as its preview said", async () => {
  const {
    api,
    id,
    entries: [ann, bo, cy],
    rebuy,
    addOn,
    sales,
    view,
  } = await night();
  await rebuy(ann, { tender: "card" });
  await addOn(ann, { tender: "owes" });
  const refund = (sale) => api.call("POST /tournaments/{id}/sales/{saleId}/refund", { id, saleId: sale.id });
  const [entry] = await sales({ playerId: ann.playerId });

  const preview = await api.call("POST /tournaments/{id}/corrections/preview", {
    id,
    body: { type: "refund", saleId: entry.id },
  });
  expect(preview.prizePool).toEqual({ before: 9000, after: 4000 });
  expect(preview.rake).toEqual({ before: 1500, after: 1000 });
  const { receiptNumbers } = await refund(entry);
  expect(
    await Promise.all(receiptNumbers.map((number) => api.call("GET /receipts/{number}", { number }))),
  ).toMatchObject([
    { kind: "refund", amount: -1000, tender: "owes" },
    { kind: "refund", amount: -2000, tender: "card" },
    { kind: "refund", amount: -2500, tender: "cash" },
  ]);
  expect(await view()).toMatchObject({ entries: 2, prizePool: 4000, chipsInPlay: 20_000 });
  expect(await sales({ playerId: ann.playerId })).toMatchObject(
    Array(3).fill({ isRefunded: true, canUndo: false }),
  );
  expect(await api.all("GET /tournaments/{id}/tabs", { id })).toEqual([]);
  expect(await refusal(refund(entry))).toMatchObject({ code: "sale_not_found" });

  await buyIn(api, id, "Di");
  const hand = await bust(api, id, bo, cy);
  const [played] = await sales({ playerId: cy.playerId });
  expect(await refusal(refund(played))).toMatchObject({ code: "undo_blocked", blockedBy: hand.actionId });
});

test("an amended sale names its latest amendment", async () => {
  const { api, id, sales } = await night();
  const [{ id: saleId }] = await sales();
  const amend = (tender) =>
    api.call("PATCH /tournaments/{id}/sales/{saleId}", {
      id,
      saleId,
      body: { tender, reason: "Wrong button" },
    });
  await amend("owes");
  const { actionId } = await amend("card");
  expect(await sales()).toMatchObject([
    { tender: "card", amendedBy: actionId },
    { amendedBy: null },
    { amendedBy: null },
  ]);
});

test("a cashier sells and undoes their own sales, and does nothing of the floor's", async () => {
  const {
    id,
    entries: [ann, bo],
    rebuy,
    addOn,
    sales,
    addOperator,
  } = await night();
  const cashier = await addOperator("Cass", "cashier");
  const viewer = await addOperator("Vi", "viewer");
  const undo = ({ actionId }) =>
    cashier.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId });
  const own = [await buyIn(cashier, id, "Di"), await rebuy(ann, {}, cashier), await addOn(bo, {}, cashier)];
  const undoable = async (by) =>
    (await sales({}, by)).filter((sale) => sale.canUndo).map((sale) => sale.actionId);
  expect(await undoable(cashier)).toEqual(own.map((sale) => sale.actionId));
  expect(await undoable(viewer)).toEqual([]);

  const saleId = (await sales()).at(-1).id;
  for (const call of [
    () => undo(bo),
    () => bust(cashier, id, bo),
    () => rebuy(ann, { override: { reason: "A friend" } }, cashier),
    () => cashier.call("POST /tournaments/{id}/sales/{saleId}/refund", { id, saleId }),
    () =>
      cashier.call("PATCH /tournaments/{id}/sales/{saleId}", {
        id,
        saleId,
        body: { tender: "card", reason: "Slip" },
      }),
    () => cashier.call("POST /tournaments/{id}/registration/close", { id }),
    () => cashier.call("POST /tournaments/{id}/clock/pause", { id }),
    () => addOn(ann, {}, viewer),
  ])
    expect(await refusal(call())).toMatchObject({ status: 403, code: "forbidden" });

  for (const sale of own) await undo(sale);
  expect(await sales()).toHaveLength(3);
});

test("negative, fractional, unsafe and inconsistent amounts are refused by name, and change nothing", async () => {
  const {
    api,
    id,
    entries: [ann],
    rebuy,
    sales,
    journalLength,
  } = await night();
  const [{ id: saleId, price }] = await sales();
  const amend = (change) =>
    api.call("PATCH /tournaments/{id}/sales/{saleId}", {
      id,
      saleId,
      body: { price: { ...price, ...change }, reason: "Slip" },
    });
  const senders = {
    "price.amount": (amount) => amend({ amount }),
    "price.chips": (chips) => amend({ chips }),
    "price.bounty": (bounty) => amend({ bounty }),
    "price.rake.0.amount": (amount) => amend({ rake: [{ category: "house", amount }] }),
    stack: (stack) => rebuy(ann, { stack }),
    amount: (amount) =>
      api.call("POST /tournaments/{id}/payments", {
        id,
        body: { playerId: ann.playerId, direction: "collect", amount },
      }),
  };
  const before = journalLength();
  const pathsOf = async (call) => (await refusal(call)).errors.map(({ path }) => path);

  for (const [path, send] of Object.entries(senders))
    for (const value of [-1, 2500.5, 2 ** 53, "2500"])
      expect(await pathsOf(send(value)), `${value}`).toContain(path);
  expect(await pathsOf(amend({ amount: 499 }))).toEqual(["price.amount"]);
  expect(journalLength()).toBe(before);
});
