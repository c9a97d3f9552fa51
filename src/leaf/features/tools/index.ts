import { checkPlayFor } from "#domain/deals/quote.ts";
import { describeProblem } from "#domain/formula/fault.ts";
import { generateLadder, paidPlaces } from "#domain/payouts/generate.ts";
import { tryFormula } from "#domain/points/try.ts";
import type { Random } from "#domain/random.ts";
import { refuseField } from "#domain/refusal.ts";
import { MAX_PAID_PLACES } from "#domain/structures/payout-brackets.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { RunJob } from "#leaf/platform/workers.ts";
import { jobs } from "./jobs.ts";

export { jobs };

type Jobs = typeof jobs;

/** Up to here, ICM takes less time than starting a thread. */
const LARGEST_INLINE_FIELD = 40;

export interface Tools {
  quoteDeal: (...args: Parameters<Jobs["quoteDeal"]>) => Promise<ReturnType<Jobs["quoteDeal"]>>;
  addRoutes: (router: Router) => void;
}

export function createTools(runJob: RunJob, random: Random): Tools {
  async function calculate<Name extends keyof Jobs>(
    players: number,
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    const job = jobs[name] as (...given: unknown[]) => unknown;
    return (players <= LARGEST_INLINE_FIELD ? job(...args) : await runJob(name, args)) as ReturnType<
      Jobs[Name]
    >;
  }

  return {
    quoteDeal(request) {
      // Here, because a refusal would not come back whole from another thread.
      checkPlayFor(request);
      return calculate(request.stacks.length, "quoteDeal", request);
    },
    addRoutes(router) {
      router.answer("POST /tools/icm", async ({ body: { stacks, prizes, roundingUnit } }) => ({
        amounts: await calculate(stacks.length, "icmAmounts", stacks, prizes, roundingUnit),
      }));

      router.answer("POST /tools/formula", ({ body: { formula, variables } }) => {
        const outcome = tryFormula(formula, variables, () => random(2 ** 32) / 2 ** 32);
        if ("problem" in outcome) refuseField("formula", describeProblem(formula, outcome.problem));
        return { value: outcome.result };
      });

      router.answer("POST /tools/payouts", ({ body }) => {
        const { entries, pool, paidPercent, firstPrize } = body;
        const field = body.places === undefined ? "paidPercent" : "places";
        const places = body.places ?? paidPlaces(entries, paidPercent);
        if (places > Math.min(entries, MAX_PAID_PLACES))
          refuseField(field, "Cannot pay more places than there are entries, or than 10,000.");
        const ladder = generateLadder({ ...body, places });
        if (ladder.length < places || pool < (body.smallestPrize ?? 0)) {
          refuseField(
            body.smallestPrize ? "smallestPrize" : "roundingUnit",
            `The pool cannot pay this to each of ${places} places.`,
          );
        }
        if (firstPrize && ladder[0] !== firstPrize)
          refuseField("firstPrize", `Does not fit this pool: the nearest that does is ${ladder[0] ?? 0}.`);
        return { payouts: ladder.map((amount, index) => ({ place: index + 1, amount })) };
      });
    },
  };
}
