import { expect, test } from "vitest";
import {
  bust,
  closeEntries,
  given,
  MINUTE,
  named,
  onSale,
  passed,
  started,
  undo,
} from "#test/support/given.ts";
import { sumOf } from "../../lists.ts";

const mystery = (rules, more = {}) =>
  given(
    started(
      { buyIn: { amount: 5000, bounty: 2500 }, bounty: { kind: "mystery", ...rules }, ...more },
      { players: 8 },
    ),
  );
const open = (entryId) => ({ type: "openEnvelope", entryId });
const sum = (amounts) => sumOf(amounts, (amount) => amount);
const out = (...numbers) => numbers.map((number) => bust(`p${number}`, "p1"));
const filled = mystery({ envelopesFrom: "entriesClose" }).when(closeEntries);

test("there is one envelope for each player left at the money, and together they are the fund", () => {
  const bubble = mystery({})
    .when(closeEntries, out(8, 7, 6, 5))
    .leaves({ drum: null });
  const night = bubble.when(named("bubble", out(4)));
  expect(night.tournament.drum.sealed).toHaveLength(3);
  expect(sum(night.tournament.drum.sealed)).toBe(20_000);
  expect(night.bounties.p1).toEqual([0, 0]);
  night.when(open("p4")).isRefused("no_envelope");
  night.when(undo("bubble")).leaves({ drum: null });
});

test("envelopes never begin while entries are open", () => {
  const night = mystery({ envelopesFrom: "playersLeft", envelopesFromCount: 7 })
    .when(out(8))
    .leaves({ drum: null });
  night.when({ type: "startEnvelopes" }).isRefused("registration_open");
  expect(night.when(closeEntries).tournament.drum.holders).toHaveLength(7);
});

test("started by hand, they wait for the director, and hold the top envelope asked for", () => {
  const night = mystery({ envelopesFrom: "byHand", topEnvelope: 10_000 })
    .when(closeEntries, out(8))
    .leaves({ drum: null });
  expect(night.when({ type: "startEnvelopes" }).tournament.drum.sealed[0]).toBe(10_000);
});

test("the first knockout of the trigger level earns an envelope, whether or not a timer fired before it", () => {
  const night = mystery({ envelopesFrom: "level", envelopesFromCount: 2 }).when(closeEntries);
  night.when(passed(MINUTE), out(8), open("p8")).isRefused("no_envelope");
  night.when(passed(night.clock.remainingMs), out(8), open("p8")).isAccepted();
});

test("each envelope is drawn once, and the finish draws those that are left", () => {
  const drawn = filled.when([8, 7, 6].map((number) => [out(number), open(`p${number}`)]));
  const { sealed, opened } = drawn.tournament.drum;
  expect([...sealed, ...Object.values(opened)].sort((a, b) => b - a)).toEqual(filled.tournament.drum.sealed);
  expect(drawn.bounties.p1).toEqual([0, sum(Object.values(opened))]);
  drawn.when(open("p8")).isRefused("envelope_opened");
  drawn.when({ type: "reopenRegistration" }).isRefused("envelopes_started");
  expect(
    drawn.when(out(5, 4, 3, 2)).leaves({ stage: "completed", drum: { sealed: [] } }).bounties.p1,
  ).toEqual([0, 20_000]);
});

test("undoing a knockout puts its envelope back", () => {
  const undone = filled.when(named("hand", out(8)), open("p8"), undo("hand"));
  expect(undone.tournament.drum).toEqual(filled.tournament.drum);
  expect(undone.bounties.p1).toEqual([0, 0]);
});

test.each([2400, 3000])(
  "a bounty amended to %i after the finish changes the winner's envelope alone",
  (bounty) => {
    const over = filled.when(out(8, 7, 6, 5, 4, 3, 2));
    const price = { amount: 5000, chips: 15_000, rake: [], bounty };
    const { drum } = over
      .when({ type: "reopen" }, onSale("p2 enters", { type: "amendSale", price }))
      .isAccepted().tournament;
    const { opened } = over.tournament.drum;
    const { id } = over.tournament.entries[0];
    expect(drum.opened).toEqual({ ...opened, [id]: opened[id] + bounty - 2500 });
  },
);
