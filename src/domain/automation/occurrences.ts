import { countStanding } from "../tournament/entries/census.ts";
import { evolve, type TournamentEvent } from "../tournament/evolve.ts";
import { bubbleOf } from "../tournament/floor/bubble.ts";
import { statusOf } from "../tournament/lifecycle/phase.ts";
import { games } from "../tournament/seating/tables.ts";
import type { Tournament } from "../tournament/state.ts";
import { clockChanges, LATE_MS, mayChangeStretch } from "./clock-changes.ts";
import type { Occurrence } from "./triggers.ts";

/** One command, with the events that it added to the journal. */
export interface Step {
  before: Tournament;
  events: readonly TournamentEvent[];
  after: Tournament;
  nowMs: number;
}

function toldBy(event: TournamentEvent): Occurrence[] {
  switch (event.type) {
    case "started":
      return [{ trigger: "tournament.started" }];
    case "completed": {
      const entryId = event.outcome.results.find(({ place }) => place === 1)?.entryId;
      return [{ trigger: "tournament.ended", entryId, mark: entryId ?? "" }];
    }
    case "entered":
      return [
        {
          trigger: "player.bought_in",
          entryId: event.sale.entryId,
          isReentry: event.sale.kind === "reentry",
        },
      ];
    case "rebought":
      return [{ trigger: "player.rebought", entryId: event.sale.entryId }];
    case "busted":
      return event.busts.map(({ entryId, by }) => ({
        trigger: "player.busted",
        entryId,
        eliminatorEntryIds: by,
      }));
    default:
      return [];
  }
}

function milestones({ before, events, after, nowMs }: Step, sinceMs: number): Occurrence[] {
  if (after.stage !== "playing") return [];
  const found: Occurrence[] = [];
  const tables = games(after).length;
  if (events.some(({ type }) => type === "moved") && tables < games(before).length) {
    const mark = [after.restarts.length, countStanding(after), tables].join();
    found.push({ trigger: "tables.consolidated", mark });
  }
  if (statusOf(after, nowMs).isFinalTable && !statusOf(before, sinceMs).isFinalTable)
    found.push({ trigger: "final_table.reached", mark: "" });
  if (bubbleOf(after, nowMs)?.toGo === 1 && bubbleOf(before, sinceMs)?.toGo !== 1)
    found.push({ trigger: "bubble.reached", mark: "" });
  return found;
}

/**
 * The triggers of one command. `sinceMs` is when the tournament was last looked at: at the command before, or
 * when Felt started. Whatever fell due before then is past.
 */
export function occurrencesOf(step: Step, sinceMs: number): Occurrence[] {
  const found: Occurrence[] = [];
  let state = step.before;
  const needsStates = step.events.some(mayChangeStretch);
  for (const event of step.events) {
    const before = state;
    if (needsStates) state = evolve(before, event);
    const dueMs = event.type === "levelChanged" ? event.clock.serverTimeMs : Infinity;
    if (dueMs <= sinceMs || step.nowMs - dueMs > LATE_MS) continue;
    found.push(...toldBy(event), ...clockChanges(before, event, state));
  }
  // One who rebuys on the same hand was never out.
  const rebought = new Set(
    found.flatMap((each) => (each.trigger === "player.rebought" ? [each.entryId] : [])),
  );
  return [
    ...found.filter(({ trigger, entryId }) => trigger !== "player.busted" || !rebought.has(entryId)),
    ...milestones(step, sinceMs),
  ];
}
