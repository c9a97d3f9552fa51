import type { EndView } from "#contract/planning.ts";
import { refuse } from "#domain/refusal.ts";
import type { Learning } from "#domain/structures/forecast/ending.ts";
import { forecast } from "#domain/structures/forecast/forecast.ts";
import { cutsTo, reversalOf, withCuts, type Cut } from "#domain/structures/forecast/shorten.ts";
import type { Window } from "#domain/structures/forecast/time-left.ts";
import type { Level } from "#domain/structures/levels.ts";
import type { Anchor } from "#domain/tournament/clock/arithmetic.ts";
import { readClock } from "#domain/tournament/clock/reading.ts";
import { requireUnfinished } from "#domain/tournament/lifecycle/stage.ts";
import type { Router } from "#leaf/platform/http/router.ts";
import { instant, type Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import { recordEdit } from "#leaf/platform/journal/edits.ts";
import type { Tournaments } from "../tournaments/index.ts";
import { closingTime } from "./tables.ts";

function endView({ earliest, expected, latest }: Window): EndView {
  return { earliestAt: instant(earliest), expectedAt: instant(expected), latestAt: instant(latest) };
}

export function addForecastRoutes(
  router: Router,
  { db, time, machine }: Platform,
  tournaments: Tournaments,
  learning: () => Learning,
): void {
  const remembered = (): string | null => db.select().from(closingTime).get()?.timeOfDay ?? null;

  function changeLengths(
    change: Change,
    id: string,
    choose: (levels: Level[], clock: Anchor) => Cut[],
  ): Cut[] {
    const tournament = tournaments.get(id);
    requireUnfinished(tournament);
    // One instant for both, so that a level cannot begin between the choice and the edit.
    const nowMs = time.nowMs();
    const { levels } = tournament.settings;
    const cuts = choose(levels, readClock(tournament, nowMs));
    tournaments.execute(
      change,
      id,
      { type: "edit", settings: { levels: withCuts(levels, cuts) } },
      { nowMs },
    );
    return cuts;
  }

  router.answer("GET /tournaments/{id}/forecast", ({ params, query }) => {
    const [learnt, timeOfDay] = [learning(), query.closingTime ?? remembered()];
    const now = { nowMs: time.nowMs(), wallMs: machine.wallMs() };
    const { end, levelsRunOutAtMs, closing } =
      forecast(tournaments.get(params.id), learnt, timeOfDay, now) ?? {};
    const proposal = closing?.proposal ? { ...closing.proposal, end: endView(closing.proposal.end) } : null;
    return {
      end: end ? endView(end) : null,
      levelsRunOutAt: levelsRunOutAtMs ? instant(levelsRunOutAtMs) : null,
      nightsLearnt: learnt.nights,
      closingTime: timeOfDay,
      closing: closing ? { at: instant(closing.atMs), verdict: closing.verdict, proposal } : null,
    };
  });

  router.command("PUT /closing-time", ({ body }, change) => {
    const [before, after] = [{ timeOfDay: remembered() }, { timeOfDay: body.closingTime }];
    db.insert(closingTime)
      .values({ id: 1, ...after })
      .onConflictDoUpdate({ target: closingTime.id, set: after })
      .run();
    recordEdit(change, { kind: "closing-time", id: "venue", before, after });
    return body;
  });

  router.command("POST /tournaments/{id}/forecast/shorten", ({ params, body }, change) => {
    const cuts = changeLengths(change, params.id, (levels, clock) =>
      cutsTo(levels, clock, body.levelMinutes),
    );
    if (cuts.length === 0)
      refuse("nothing_to_shorten", "No level still to come is longer than that. Choose a shorter length.");
    return { cuts };
  });

  router.command("POST /tournaments/{id}/forecast/restore", ({ params, body }, change) => {
    const cuts = changeLengths(change, params.id, (levels, clock) => reversalOf(levels, clock, body.cuts));
    if (cuts.length === 0)
      refuse(
        "nothing_to_restore",
        "Those levels have begun or been edited since. Edit their lengths in the settings instead.",
      );
    return { cuts };
  });
}
