import fc from "fast-check";
import { expect, test } from "vitest";
import { UNTAUGHT } from "../forecast/ending.ts";
import { levelsSchema } from "../levels.ts";
import { wishSchema } from "./request.ts";
import { designStructure } from "./wizard.ts";

const CASINO = [25, 100, 500, 1000, 5000];
const USUAL_CHIPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000];

const design = (wish, chips = CASINO, learning = UNTAUGHT) =>
  designStructure(wishSchema.parse(wish), chips, learning);
const night = (playerCount, startingChips, hours, rest = {}) => ({
  playerCount,
  startingChips,
  targetDurationMinutes: hours * 60,
  ...rest,
});

function faultOf(...request) {
  try {
    design(...request);
  } catch (error) {
    if (!error.facts) throw error;
    return error.facts.faults[0];
  }
}

/** Reads the sheet as a director would, with none of the wizard's own arithmetic. Returns the promises it breaks. */
function brokenPromises(wish, chips, { levels, length }) {
  const broken = [];
  const promise = (name, holds) => holds || broken.push(name);
  const inPlay =
    (wish.playerCount + (wish.expectedRebuys ?? 0)) * wish.startingChips + (wish.extraChips ?? 0);
  const least = Math.min(...chips);
  const isRound = (amount) => /^(1|12|15|16|2|25|3|4|5|6|75|8)0*$/.test(String(amount));
  let [onTable, before, minutes, sinceBreak, spare] = [chips, null, 0, 0, 0];

  for (const level of levels) {
    const { smallBlind, bigBlind, ante, bbAnte, chipUpDenominationValue: leaving } = level;
    if (level.levelType === "break") {
      promise("an hour of play before a break", sinceBreak >= 60);
      promise("colours up the smallest chip", leaving === null || leaving === Math.min(...onTable));
      onTable = onTable.filter((chip) => chip !== leaving);
      sinceBreak = 0;
    } else {
      sinceBreak += level.durationSeconds / 60;
      promise("a break within two hours", sinceBreak <= 120);
      promise("colours up only on breaks", leaving === null);
      for (const amount of [smallBlind, bigBlind, ante, bbAnte].filter(Boolean)) {
        promise("payable", amount % Math.min(...onTable) === 0 && onTable.length > 0);
        promise("round", isRound(USUAL_CHIPS.includes(least) ? amount : amount / least));
      }
      promise("half a big blind", smallBlind * 2 === bigBlind || bigBlind === least);
      if (before) {
        promise("rises, at most doubling", bigBlind > before.bigBlind && bigBlind <= 2 * before.bigBlind);
        promise(
          "never falls",
          smallBlind >= before.smallBlind && ante >= before.ante && bbAnte >= before.bbAnte,
        );
      } else promise("a stack to play with", wish.startingChips >= 10 * bigBlind);
      if (minutes >= Math.max(wish.targetDurationMinutes, length.expectedMinutes)) spare += 1;
      before = level;
    }
    minutes += level.durationSeconds / 60;
  }
  promise("spare levels", spare >= 2 && levels.at(-1).bigBlind >= inPlay / 10);
  promise(
    "on time",
    length.earliestMinutes <= wish.targetDurationMinutes &&
      wish.targetDurationMinutes <= length.latestMinutes,
  );
  promise("can be saved", levelsSchema.safeParse(levels).success);
  return broken;
}

const anyChips = fc.oneof(
  fc.constant(CASINO),
  fc.uniqueArray(fc.constantFrom(...USUAL_CHIPS), { minLength: 1, maxLength: 8 }),
  fc.uniqueArray(fc.integer({ min: 1, max: 900 }), { minLength: 1, maxLength: 6 }),
);
const anyWish = fc.record({
  playerCount: fc.oneof(fc.integer({ min: 2, max: 40 }), fc.integer({ min: 2, max: 2000 })),
  startingChips: fc.oneof(fc.integer({ min: 1, max: 100_000 }), fc.integer({ min: 1, max: 100_000_000 })),
  targetDurationMinutes: fc.integer({ min: 60, max: 720 }),
  anteStyle: fc.constantFrom("none", "bigBlind", "everyone"),
  expectedRebuys: fc.nat(60),
  extraChips: fc.nat(500_000),
  levelMinutes: fc.option(fc.integer({ min: 3, max: 120 }), { freq: 2 }),
  breakMinutes: fc.integer({ min: 1, max: 60 }),
});
const anyLearning = fc.integer({ min: -15, max: 15 }).map((tenths) => ({ ...UNTAUGHT, bias: tenths / 10 }));

test("any request gets a structure that keeps every promise, or a change that gets one", () => {
  fc.assert(
    fc.property(anyWish, anyChips, anyLearning, (asked, chips, learning) => {
      let wish = asked;
      let fault = faultOf(wish, chips, learning);
      if (fault?.message.startsWith("Leave it empty")) {
        wish = { ...wish, levelMinutes: null };
        fault = faultOf(wish, chips, learning);
      }
      if (fault) {
        const [, figure] = /(?:Use |\()([\d,]+)/.exec(fault.message);
        wish = { ...wish, [fault.path]: Number(figure.replaceAll(",", "")) };
      }
      expect(brokenPromises(wish, chips, design(wish, chips, learning))).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
}, 30_000);

test("ordinary nights are never refused, and at the target the big blind is one that ends tournaments", () => {
  for (const players of [10, 20, 80, 300, 2000])
    for (const stack of [5000, 15_000, 50_000])
      for (const hours of [1, 2, 4, 8, 12]) {
        const wish = night(players, stack, hours);
        const result = design(wish);
        expect(brokenPromises(wish, CASINO, result), JSON.stringify(wish)).toEqual([]);
        let seconds = 0;
        const last = result.levels.find(
          (level) => (seconds += level.durationSeconds) >= hours * 3600 && level.bigBlind,
        );
        // From the spec's limit to the deepest of the published endings.
        expect((players * stack) / last.bigBlind, JSON.stringify(wish)).toSatisfy(
          (deep) => deep >= 10 && deep <= 225,
        );
      }
}, 30_000);

test("a pub night reads like a pub's sheet", () => {
  const { levels, levelMinutes, cautions } = design(night(20, 15_000, 4));
  expect([levelMinutes, cautions]).toEqual([15, []]);
  expect(
    levels.slice(0, 9).map((level) => level.bigBlind || `out: ${level.chipUpDenominationValue}`),
  ).toEqual([100, 150, 200, 300, 400, 500, 600, "out: 25", 1000]);
});

test("antes, rebuys and lengths are as asked", () => {
  const rounds = (rest) => design(night(20, 15_000, 4, rest)).levels.filter((level) => level.bigBlind > 0);
  expect(rounds({ anteStyle: "none" }).filter((level) => level.ante + level.bbAnte > 0)).toEqual([]);
  expect(rounds({ anteStyle: "bigBlind" })[3]).toMatchObject({ bigBlind: 300, bbAnte: 300, ante: 0 });
  expect(rounds({ anteStyle: "everyone" }).at(-1)).toSatisfy(({ ante, bbAnte }) => ante > 0 && bbAnte === 0);
  expect(rounds({ expectedRebuys: 30, extraChips: 250_000 }).at(-1).bigBlind).toBeGreaterThanOrEqual(100_000);
  const { levels } = design(night(20, 15_000, 4, { levelMinutes: 20, breakMinutes: 15 }));
  expect(new Set(levels.map((level) => `${level.levelType} ${level.durationSeconds}`))).toEqual(
    new Set(["round 1200", "break 900"]),
  );
});

test.each([
  [night(9, 100, 2), "startingChips", "Use 500 or more: the smallest chip is 25."],
  [night(2, 5000, 12), "startingChips", "Use 25,000 or more: these stacks would not last that long."],
  [
    night(200, 20_000, 2, { levelMinutes: 30 }),
    "levelMinutes",
    "Use 7 minutes, or leave it empty: levels of this length cannot end on time.",
  ],
])("%j is refused at %s", (wish, path, message) => {
  expect(faultOf(wish)).toEqual({ path, message });
});
