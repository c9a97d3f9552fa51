import type { MovedClock } from "#contract/clock.ts";
import type { DeepReadonly } from "#contract/declare.ts";
import type { TournamentView } from "#contract/tournaments.ts";
import type { Command } from "#domain/tournament/decide.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { narrator } from "../sentences/narrator.ts";
import type { Scope } from "./scope.ts";

export function addClockRoutes(router: Router, { engine, views, venue, players }: Scope): void {
  function run(change: Change, id: string, command: Command): DeepReadonly<TournamentView> {
    return views.tournament(engine.execute(change, id, command).tournament);
  }

  function move(change: Change, id: string, command: Command): DeepReadonly<MovedClock> {
    const { tournament, events } = engine.execute(change, id, command);
    const summary = events
      .filter(({ type }) => type === "clockMoved" || type === "clockMoveUndone")
      .map(narrator(tournament, venue.get().locale, players.nameOf))
      .join();
    return { ...views.tournament(tournament), actionId: change.actionId, summary };
  }

  router.command("POST /tournaments/{id}/clock/pause", ({ params, body }, change) =>
    run(change, params.id, { type: "pause", ...body }),
  );
  router.command("PUT /tournaments/{id}/clock/pause-reason", ({ params, body }, change) =>
    run(change, params.id, { type: "explainPause", ...body }),
  );
  router.command("POST /tournaments/{id}/clock/resume", ({ params, body }, change) =>
    run(change, params.id, { type: "resume", ...body }),
  );
  router.command("POST /tournaments/{id}/clock/next", ({ params, body }, change) =>
    move(change, params.id, { type: "nextLevel", ...body }),
  );
  router.command("POST /tournaments/{id}/clock/previous", ({ params, body }, change) =>
    move(change, params.id, { type: "previousLevel", ...body }),
  );
  router.command("POST /tournaments/{id}/clock/jump", ({ params, body }, change) =>
    move(change, params.id, { type: "jumpToLevel", ...body }),
  );
  router.command("POST /tournaments/{id}/clock/add-time", ({ params, body }, change) =>
    move(change, params.id, { type: "addTime", ...body }),
  );
  router.command("POST /tournaments/{id}/clock/set-time", ({ params, body }, change) =>
    move(change, params.id, { type: "setTime", ...body }),
  );
  router.command("POST /tournaments/{id}/clock/break", ({ params, body }, change) =>
    move(change, params.id, { type: "startBreak", ...body }),
  );
  router.command("POST /tournaments/{id}/clock/break/end", ({ params, body }, change) =>
    move(change, params.id, { type: "endBreak", ...body }),
  );
  router.command("POST /tournaments/{id}/clock/undo", ({ params, body }, change) =>
    move(change, params.id, { type: "undoClockMove", ...body }),
  );
  router.command("POST /tournaments/{id}/shot-clock/start", ({ params, body }, change) =>
    run(change, params.id, { type: "startShotClock", ...body }),
  );
  router.command("POST /tournaments/{id}/shot-clock/stop", ({ params }, change) =>
    run(change, params.id, { type: "stopShotClock" }),
  );
}
