import { reversed } from "../../money/ledger.ts";
import { pick } from "../../random.ts";
import { refuse } from "../../refusal.ts";
import { correctingDrawer } from "../cash/till.ts";
import { readClock } from "../clock/reading.ts";
import { transfersOf } from "../entries/sale.ts";
import { rulesOf } from "../formats/rules.ts";
import { sideAwardTransfers } from "../pool/side-prizes.ts";
import { seatedTables } from "../seating/tables.ts";
import type { Context, Tournament } from "../state.ts";
import { edit } from "./edit.ts";
import type { LifecycleEvent } from "./events.ts";
import { requireEnoughPlayers, requireUnfinished } from "./stage.ts";

function start(tournament: Tournament, _: object, { nowMs, random }: Context): LifecycleEvent[] {
  requireUnfinished(tournament);
  if (tournament.stage === "playing") refuse("already_started", "The tournament has already started.");
  requireEnoughPlayers(tournament, rulesOf(tournament).playersLeft(tournament));
  const buttons = seatedTables(tournament).map(({ table, players }): [string, number] => [
    table.id,
    table.button ?? pick([...players.keys()], random) ?? 1,
  ]);
  return [
    {
      type: "started",
      clock: { ...readClock(tournament, nowMs), state: "running" },
      buttons: Object.fromEntries(buttons),
    },
  ];
}

/** Calls the night off and gives every sale back. */
function cancel(tournament: Tournament, _: object, context: Context): LifecycleEvent[] {
  requireUnfinished(tournament);
  const clock = readClock(tournament, context.nowMs);
  const transfers = reversed([
    ...tournament.sales.flatMap((sale) =>
      transfersOf({ ...sale, drawerId: correctingDrawer(sale.drawerId, context) }),
    ),
    ...tournament.sideAwards.flatMap(sideAwardTransfers),
  ]);
  return [
    { type: "cancelled", clock: { ...clock, state: clock.state === "idle" ? "idle" : "paused" }, transfers },
  ];
}

/** Does nothing itself: like every command, it settles what the passing of time has made due. */
function settle(): LifecycleEvent[] {
  return [];
}

export const lifecycleCommands = { edit, start, cancel, settle };
