import { expect, test } from "vitest";
import { openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const topUp = { max: 1, amount: 1000, chips: 5000 };

async function homeGame(settings = {}, players = 0) {
  const venue = await startVenue();
  const { api } = venue;
  const { id } = await openTournament(api, {
    settings: {
      isCountsOnly: true,
      buyIn: { amount: 2000, chips: 10_000 },
      payouts: { basisPoints: [7000, 3000], roundingUnit: 100 },
      ...settings,
    },
  });
  const up = (kind, count, as = api) =>
    as.call("POST /tournaments/{id}/counts", { id, body: { kind, count } });
  const down = (kind, count, as = api) =>
    as.call("POST /tournaments/{id}/counts/undo", { id, body: { kind, count } });
  if (players > 0) {
    await up("entry", players);
    await api.call("POST /tournaments/{id}/start", { id });
  }
  const edit = (patch) => api.call("PATCH /tournaments/{id}", { id, body: { settings: patch } });
  return { ...venue, id, up, down, edit, read: () => api.call("GET /tournaments/{id}", { id }) };
}

test("a night of counts comes to the right money and chips, and puts nobody in the directory", async () => {
  const { api, id, up, down, read, restart } = await homeGame(
    { rebuy: topUp, addOn: topUp, reentry: { max: 1 } },
    12,
  );
  await up("rebuy", 3);
  await up("addOn", 5);
  await up("bust", 2);
  await up("reentry");
  await restart();
  expect(await read()).toMatchObject({
    isCountsOnly: true,
    entries: 13,
    uniquePlayers: 12,
    remaining: 11,
    alternates: 0,
    chipsInPlay: 170_000,
    prizePool: 34_000,
  });

  await api.call("POST /tournaments/{id}/registration/close", { id });
  await up("bust", 10);
  expect(await read()).toMatchObject({ phase: "completed" });
  const tabs = await api.all("GET /tournaments/{id}/tabs", { id });
  expect(tabs.map(({ place, tab }) => [place, tab])).toEqual([
    [1, 23_800],
    [2, 10_200],
  ]);
  expect(await api.all("GET /players")).toEqual([]);

  await down("bust");
  expect(await read()).toMatchObject({ phase: "final-table", remaining: 2 });
});

test.each([null, 0, 3000])(
  "every step can be taken back, with rebuys up to a stack of %s",
  async (maxStack) => {
    const { up, down, read } = await homeGame(
      { rebuy: { ...topUp, max: 2, maxStack }, addOn: topUp, reentry: { max: 1 } },
      4,
    );
    const figures = async () => {
      const { entries, remaining, chipsInPlay, prizePool } = await read();
      return { entries, remaining, chipsInPlay, prizePool };
    };
    const taken = [];
    for (const step of [
      ["rebuy", 3],
      ["bust", 2],
      ["entry", 2],
      ["reentry", 1],
      ["addOn", 4],
      ["bust", 1],
    ]) {
      taken.unshift([step, await figures()]);
      await up(...step);
    }
    expect(await figures()).toEqual({ entries: 7, remaining: 4, chipsInPlay: 105_000, prizePool: 21_000 });
    for (const [step, before] of taken) {
      await down(...step);
      expect(await figures()).toEqual(before);
    }
    expect(await refusal(down("rebuy"))).toMatchObject({ code: "nothing_counted" });
  },
);

test("each step of one request is an action of its own", async () => {
  const { api, id, up, read } = await homeGame();
  const { actionIds } = await up("entry", 3);
  await api.call("POST /tournaments/{id}/actions/{actionId}/undo", { id, actionId: actionIds[1] });
  expect(await read()).toMatchObject({ entries: 2, prizePool: 4000 });
  const sales = await api.all("GET /tournaments/{id}/sales", { id });
  expect(sales.filter(({ canUndo }) => canUndo).map(({ actionId }) => actionId)).toEqual([
    actionIds[0],
    actionIds[2],
  ]);
});

test("a limit stops a count only when no real field could have reached it, and then none of it is taken", async () => {
  const { up, down, read, journalLength } = await homeGame(
    { rebuy: { ...topUp, max: 2 }, reentry: { max: 1 } },
    4,
  );
  await up("rebuy", 2);
  await up("bust");
  const before = journalLength();
  expect(await refusal(up("rebuy", 7))).toMatchObject({
    code: "rebuy_limit_reached",
    detail: "Nobody still in has a rebuy left.",
  });
  expect([journalLength(), (await read()).rebuys.sold]).toEqual([before, 2]);
  await up("rebuy", 6);
  expect(await refusal(down("entry"))).toMatchObject({
    code: "undo_blocked",
    detail: expect.not.stringContaining("Player"),
  });

  for (let used = 0; used < 4; used++) {
    await up("reentry");
    await up("bust");
  }
  expect(await refusal(up("reentry"))).toMatchObject({ detail: "Nobody who is out has a re-entry left." });
});

test("a late player can be taken off after the others have rebought and busted", async () => {
  const { up, down, read } = await homeGame({ rebuy: topUp }, 5);
  await up("rebuy", 2);
  await up("bust", 3);
  await down("entry");
  expect(await read()).toMatchObject({ entries: 4, remaining: 1, prizePool: 10_000 });
});

test("counts keep to the cut-offs, the roles and their bounds", async () => {
  const { api, id, up, down, addOperator } = await homeGame({}, 3);
  const cashier = await addOperator("Cat", "cashier");
  expect(await refusal(up("bust", 1, cashier))).toMatchObject({ status: 403 });
  expect(await refusal(down("entry", 1, cashier))).toMatchObject({ status: 403 });
  await up("entry", 1, cashier);
  await down("entry", 1, cashier);
  for (const count of [0, 101, 1.5]) expect(await refusal(up("entry", count))).toMatchObject({ status: 400 });
  expect(await refusal(up("rebuy"))).toMatchObject({ code: "no_rebuys" });
  expect(await refusal(up("reentry"))).toMatchObject({ code: "nobody_to_count" });
  await api.call("POST /tournaments/{id}/registration/close", { id });
  const closed = await refusal(up("entry"));
  expect([closed.code, closed.canOverride]).toEqual(["registration_closed", undefined]);
});

test("the mode is fixed while anyone is entered, and never goes with bounties", async () => {
  const { api, up, down, edit } = await homeGame();
  const atSwitch = { errors: [{ path: "settings.isCountsOnly" }] };
  expect(await refusal(edit({ buyIn: { bounty: 500 } }))).toMatchObject(atSwitch);
  const settings = { isCountsOnly: true, buyIn: { bounty: 500 } };
  expect(await refusal(openTournament(api, { settings }))).toMatchObject(atSwitch);
  expect(await api.all("GET /tournaments")).toHaveLength(1);

  await up("entry");
  expect(await refusal(edit({ isCountsOnly: false }))).toMatchObject(atSwitch);
  await down("entry");
  await edit({ isCountsOnly: false });
  expect(await refusal(up("entry"))).toMatchObject({ code: "not_counts_only" });
});
