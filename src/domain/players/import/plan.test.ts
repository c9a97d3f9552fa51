import fc from "fast-check";
import { expect, test } from "vitest";
import { OUTCOMES, planImport } from "./plan.ts";

const rowsOf = (people) => people.map((details, index) => ({ line: index + 2, details }));
const directoryOf = (people) => people.map((each, index) => ({ id: `p${index}`, mergedInto: null, ...each }));
const plan = (known, file) => planImport(rowsOf(file), directoryOf(known));

const email = "berg@example.com";
const ann = { name: "Ann Berg" };

test.each([
  ["case and accents", [{ name: "Søren Kjær" }], { name: "SOREN KJAER" }, "matched"],
  ["a curled apostrophe", [{ name: "Pat O'Neill" }], { name: "Pat O’Neill" }, "matched"],
  ["a short form on one email", [{ name: "Robert Berg", email }], { name: "Bob Berg", email }, "matched"],
  ["a new last name on one email", [{ ...ann, email }], { name: "Ann Holm", email }, "matched"],
  ["a country code", [{ ...ann, phone: "20304050" }], { ...ann, phone: "+45 20 30 40 50" }, "matched"],
  ["a couple on one email", [{ ...ann, email }], { name: "Bo Berg", email }, "added"],
  ["Daniel and Daniela", [{ name: "Daniel Berg", email }], { name: "Daniela Berg", email }, "added"],
  ["a namesake with another email", [{ ...ann, email }], { ...ann, email: "ann@example.org" }, "added"],
  ["a namesake with another phone", [{ ...ann, phone: "20304050" }], { ...ann, phone: "21222324" }, "added"],
  ["an email that could be either namesake's", [ann, ann], { ...ann, email }, "rejected"],
  ["a merged duplicate's name", [ann, { name: "Annie B", mergedInto: "p0" }], { name: "Annie B" }, "matched"],
])("%s", (_, known, row, outcome) => {
  const { rows } = plan(known, [row]);
  expect(OUTCOMES.filter((each) => rows[each].length > 0)).toEqual([outcome]);
});

test("a match fills empty fields and overwrites none", () => {
  const { steps } = plan([{ ...ann, notes: "Ours" }], [{ name: "ANN BERG", email, notes: "Theirs" }]);
  expect(steps).toEqual([{ id: "p0", details: { ...ann, email } }]);
});

test("a player who is in the file twice is added once, with what both rows say", () => {
  const { rows, steps } = plan([], [ann, { ...ann, email }]);
  expect(rows.repeated).toEqual([{ line: 3, ...ann, detail: "The same player as line 2" }]);
  expect(steps).toEqual([{ id: null, details: { ...ann, email } }]);
});

test("every row has one outcome, and importing again adds nobody", () => {
  const person = fc.record(
    {
      name: fc.constantFrom(
        "Ann Berg",
        "ann berg",
        "A. Berg",
        "Ann Holm",
        "Bo Berg",
        "Robert Berg",
        "Bob Berg",
        "Bob",
      ),
      nickname: fc.constantFrom("Bob", "Ace"),
      email: fc.constantFrom(email, "BERG@example.com", "holm@example.com"),
      phone: fc.constantFrom("20304050", "+45 20304050", "21222324"),
    },
    { requiredKeys: ["name"] },
  );
  const property = fc.property(fc.array(person, { maxLength: 4 }), fc.array(person), (known, file) => {
    const { rows, steps } = plan(known, file);
    expect(OUTCOMES.flatMap((outcome) => rows[outcome]).length).toBe(file.length);
    const after = [
      ...known.map((each, index) => ({ ...each, ...steps.find(({ id }) => id === `p${index}`)?.details })),
      ...steps.filter(({ id }) => id === null).map(({ details }) => details),
    ];
    expect(plan(after, file).rows.added).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
