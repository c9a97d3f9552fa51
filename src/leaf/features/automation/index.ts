import type { Router } from "#leaf/platform/http/router.ts";
import { createAllowance } from "./allowance.ts";
import type { Dependencies } from "./dependencies.ts";
import { createFirer } from "./fire.ts";
import { createLog } from "./log.ts";
import { addRuleRoutes, addTrialRoute, ruleView } from "./routes.ts";
import { createSpeech, NO_SPEECH } from "./speech.ts";
import { createRuleStore } from "./store.ts";
import { createWatcher } from "./watcher.ts";

export interface Automation {
  /** Reads the rules again, after an erasure has reworded them. */
  reload: () => void;
  pulse: () => void;
  close: () => Promise<void>;
  addRoutes: (router: Router) => void;
}

export function createAutomation(dependencies: Dependencies): Automation {
  const { time, topics, screens } = dependencies;
  const store = createRuleStore(dependencies);
  const log = createLog(dependencies);
  const firer = createFirer(dependencies, log);
  const overLimit = createAllowance(time.nowMs);
  const watcher = createWatcher(dependencies, store, firer, overLimit);
  const speech = dependencies.hosted ? NO_SPEECH : createSpeech(screens);
  topics.define("automation/rules", () => ({
    items: store.all().map((rule) => ruleView(dependencies, rule)),
  }));

  return {
    reload: store.load,
    pulse() {
      watcher.drain();
      watcher.lookAtTimers();
      log.pulse();
    },
    close() {
      watcher.drain();
      firer.close();
      speech.close();
      return Promise.resolve();
    },
    addRoutes(router) {
      for (const add of [addRuleRoutes, addTrialRoute])
        add(router, { ...dependencies, store, firer, log, overLimit });
      router.answer("GET /automation/log", ({ query }) => log.page(query));
      router.answer("GET /automation/speech", async () => ({ isAvailable: await speech.isAvailable() }));
      router.download("GET /automation/speech/{id}", async ({ params }) => ({
        bytes: await speech.wavOf(params.id),
        contentType: "audio/wav",
      }));
    },
  };
}
