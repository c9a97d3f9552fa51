import Pause from "@lucide/svelte/icons/pause";
import Play from "@lucide/svelte/icons/play";
import { goto } from "$app/navigation";
import { isDayStopped, type OpenTournament } from "#web/features/tournament/index.ts";
import { api } from "#web/platform/index.ts";
import { sheets, toast, type Action } from "#web/ui/index.ts";
import { isHeld } from "./face.ts";
import InterruptionSheet from "./InterruptionSheet.svelte";

const MOST_BUTTONS_NAMED = 4;

async function start(id: string): Promise<void> {
  await api.call("POST /tournaments/{id}/start", { id });
  // The clock runs whether or not these arrive, so a failure here must not read as a refusal.
  const tables = await api.all("GET /tournaments/{id}/tables", { id }).catch(() => []);
  const buttons = tables.flatMap(({ name, button }) => (button === null ? [] : `${name}, seat ${button}`));
  if (buttons.length === 0) return;
  toast.success(
    buttons.length > MOST_BUTTONS_NAMED
      ? "The buttons are drawn"
      : `${buttons.length > 1 ? "Buttons" : "Button"}: ${buttons.join("; ")}`,
    { label: "Show", run: () => goto("/tables") },
  );
}

/** It cannot run while players are `missing`. */
export function startAction({ id, view, settings }: OpenTournament): Action & { missing: number } {
  const { sitAndGo, rounds } = view.format;
  return {
    label: rounds?.current === 0 ? "Draw and start" : "Start the clock",
    icon: Play,
    missing: Math.max(settings.minPlayers - view.remaining, sitAndGo?.seatsLeft ?? 0),
    run: () => start(id),
  };
}

/** Pause or resume, whichever applies. Starting is its own step, so that no stray tap does it. */
export function pauseAction(tournament: OpenTournament): Action | undefined {
  const { id, view, floor, canRun } = tournament;
  if (!canRun || view.clock.state === "idle" || isHeld(tournament) || isDayStopped(tournament))
    return undefined;
  if (view.clock.state === "running")
    return { label: "Pause", icon: Pause, run: () => api.call("POST /tournaments/{id}/clock/pause", { id }) };
  return {
    label: "Resume",
    icon: Play,
    // After a power cut, resuming chooses between two times, which no stray tap may do.
    run: floor.interruption
      ? () => sheets.open(InterruptionSheet, { tournament })
      : () => api.call("POST /tournaments/{id}/clock/resume", { id }),
  };
}
