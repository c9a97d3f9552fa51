import { expect, test } from "vitest";
import { refusal } from "#test/support/api.ts";
import { startVenue } from "#test/support/venue.ts";
import { builtins, calculateIcm, designStructure, generatePayouts } from "./index.ts";

const wish = { playerCount: 40, startingChips: 20_000, targetDurationMinutes: 300 };

test("the calculators answer and refuse as a venue does", async () => {
  const { api } = await startVenue();
  const icm = { stacks: [900, 500, 300, 100], prizes: [700, 300], roundingUnit: 10 };
  const field = { entries: 278, pool: 2_585_678, roundingUnit: 100 };
  expect(calculateIcm(icm)).toEqual((await api.call("POST /tools/icm", { body: icm })).amounts);
  expect(generatePayouts(field)).toEqual((await api.call("POST /tools/payouts", { body: field })).payouts);

  const [{ id: chipSetId }] = await api.all("GET /chip-sets");
  const design = await api.call("POST /blind-structures/wizard", { body: { ...wish, chipSetId } });
  const values = builtins.chipSets[0].denominations.map(({ value }) => value);
  for (const chips of [undefined, builtins.chipSets[0].name, [...values, ...values].reverse()])
    expect({ ...designStructure({ ...wish, chips }), nightsLearnt: 0 }).toEqual(design);

  for (const [calculate, route, body] of [
    [calculateIcm, "POST /tools/icm", { stacks: [1], prizes: [2, 1] }],
    [generatePayouts, "POST /tools/payouts", { ...field, places: 279 }],
  ]) {
    const { code, errors } = await refusal(api.call(route, { body }));
    expect(() => calculate(body)).toThrow(expect.objectContaining({ name: "Refusal", code, errors }));
  }
});

test("the wizard names what is wrong with its chips, and a misspelt field", () => {
  expect(() => designStructure({ ...wish, chips: "Gold" })).toThrow(/^chips: Must be one of: Standard/);
  expect(() => designStructure({ ...wish, chips: [] })).toThrow(/^chips: /);
  expect(() => designStructure({ ...wish, antes: "none" })).toThrow("Has no field named antes");
});
