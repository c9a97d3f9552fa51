import type { Router } from "#leaf/platform/http/router.ts";
import { chipLedger } from "../views/chips.ts";
import type { Scope } from "./scope.ts";

export function addChipsRoutes(router: Router, { engine, time }: Scope): void {
  router.answer("GET /tournaments/{id}/chips", ({ params }) =>
    chipLedger(engine.get(params.id), time.nowMs()),
  );

  router.command("POST /tournaments/{id}/chips/adjustments", ({ params, body }, change) => {
    const { tournament } = engine.execute(change, params.id, { type: "adjustChips", ...body });
    return { actionId: change.actionId, chipsInPlay: tournament.chipsInPlay };
  });

  router.command("POST /tournaments/{id}/chips/color-ups", ({ params, body }, change) => {
    const { tournament } = engine.execute(change, params.id, { type: "colorUp", ...body });
    return { actionId: change.actionId, chipsInPlay: tournament.chipsInPlay };
  });
}
