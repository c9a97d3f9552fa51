import Ban from "@lucide/svelte/icons/ban";
import CircleCheck from "@lucide/svelte/icons/circle-check";
import CircleDot from "@lucide/svelte/icons/circle-dot";
import Lock from "@lucide/svelte/icons/lock";
import LockOpen from "@lucide/svelte/icons/lock-open";
import StepForward from "@lucide/svelte/icons/step-forward";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import type { Action } from "#web/ui/index.ts";
import { advanceButton, blockSeat, canAdvance, lockPlayer, setButton } from "../seat-actions.ts";
import type { Chair } from "../seated.ts";

function holdAction(tournament: OpenTournament, chair: Chair): Action {
  const { entry, isBlocked } = chair;
  if (entry?.isLocked)
    return { label: "Unlock", icon: LockOpen, run: () => lockPlayer(tournament, entry, false) };
  if (entry) return { label: "Lock", icon: Lock, run: () => lockPlayer(tournament, entry, true) };
  if (isBlocked)
    return { label: "Unblock", icon: CircleCheck, run: () => blockSeat(tournament, chair, false) };
  return { label: "Block", icon: Ban, run: () => blockSeat(tournament, chair, true) };
}

function buttonActions(tournament: OpenTournament, { table, number }: Chair): Action[] {
  if (table.button !== number)
    return [{ label: "Button here", icon: CircleDot, run: () => setButton(tournament, table, number) }];
  return canAdvance(tournament, table)
    ? [{ label: "Next hand", icon: StepForward, run: () => advanceButton(tournament, table) }]
    : [];
}

export function chairActions(tournament: OpenTournament, chair: Chair): Action[] {
  return tournament.canRun ? [holdAction(tournament, chair), ...buttonActions(tournament, chair)] : [];
}
