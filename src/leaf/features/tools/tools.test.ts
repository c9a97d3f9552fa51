import { expect, test } from "vitest";
import { icmAmounts } from "#domain/deals/quote.ts";
import { openTournament, refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

test("a large ICM runs beside the clock and not in its way", async () => {
  const { api } = await startVenue();
  const { id } = await openTournament(api, { players: 2, start: true });
  const stacks = Array.from({ length: 1500 }, (_, index) => 1000 + index * 37);
  const prizes = Array.from({ length: 225 }, (_, index) => Math.round(1e7 / (index + 1)));
  const order = [];
  const calculation = api
    .call("POST /tools/icm", { body: { stacks, prizes } })
    .finally(() => order.push("calculated"));
  await api.call("GET /health");
  await api.call("POST /tournaments/{id}/clock/pause", { id }).finally(() => order.push("paused"));
  expect((await calculation).amounts).toEqual(icmAmounts(stacks, prizes));
  expect(order).toEqual(["paused", "calculated"]);
});

test("payouts for any field come a row per place, and sum to the pool", async () => {
  const { api } = await startVenue();
  for (const [entries, places] of [
    [2, 1],
    [10, 2],
    [278, 42],
    [10_112, 1517],
  ]) {
    const pool = entries * 9301;
    const { payouts } = await api.call("POST /tools/payouts", {
      body: { entries, pool, roundingUnit: 100, paidPercent: 15 },
    });
    expect(payouts.map(({ place }) => place)).toEqual(
      Array.from({ length: places }, (_, index) => index + 1),
    );
    expect(sum(payouts.map(({ amount }) => amount))).toBe(pool);
  }
});

test("calculators refuse what is beyond them, by name", async () => {
  const { api } = await startVenue();
  const field = { entries: 100, pool: 200_000, roundingUnit: 100, paidPercent: 15 };
  for (const [route, body, path] of [
    ["icm", { stacks: [100, -1], prizes: [5] }, "stacks.1"],
    ["icm", { stacks: [100, 50], prizes: [5.5] }, "prizes.0"],
    ["icm", { stacks: [100, 2 ** 53], prizes: [5] }, "stacks.1"],
    ["icm", { stacks: [100], prizes: [5, 3] }, "prizes"],
    ["icm", { stacks: [0, 0], prizes: [5] }, "stacks"],
    ["icm", { stacks: Array(10_001).fill(1), prizes: [5] }, "stacks"],
    ["payouts", { ...field, paidPercent: 101 }, "paidPercent"],
    ["payouts", { ...field, entries: 1_000_000 }, "paidPercent"],
    ["payouts", { ...field, roundingUnit: 0 }, "roundingUnit"],
    ["payouts", { ...field, smallestPrize: 20_000 }, "smallestPrize"],
    ["payouts", { ...field, firstPrize: 199_000 }, "firstPrize"],
  ]) {
    expect(await refusal(api.call(`POST /tools/${route}`, { body }))).toMatchObject({
      status: 400,
      errors: [{ path }],
    });
  }
});
