import { checkPlayFor } from "#domain/deals/quote.ts";
import { describeProblem } from "#domain/formula/fault.ts";
import { calculatePayouts } from "#domain/payouts/calculator.ts";
import { tryFormula } from "#domain/points/try.ts";
import type { Random } from "#domain/random.ts";
import { refuseField } from "#domain/refusal.ts";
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

      router.answer("POST /tools/payouts", ({ body }) => ({ payouts: calculatePayouts(body) }));
    },
  };
}
