import Coffee from "@lucide/svelte/icons/coffee";
import Hourglass from "@lucide/svelte/icons/hourglass";
import Minus from "@lucide/svelte/icons/minus";
import Pause from "@lucide/svelte/icons/pause";
import Plus from "@lucide/svelte/icons/plus";
import SkipBack from "@lucide/svelte/icons/skip-back";
import SkipForward from "@lucide/svelte/icons/skip-forward";
import Square from "@lucide/svelte/icons/square";
import Timer from "@lucide/svelte/icons/timer";
import Undo2 from "@lucide/svelte/icons/undo-2";
import Volume2 from "@lucide/svelte/icons/volume-2";
import { isOnBreak } from "#domain/tournament/clock/arithmetic.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { sheets, toast, type Icon } from "#web/ui/index.ts";
import { pauseAction } from "../actions.ts";
import BreakSheet from "../controls/BreakSheet.svelte";
import SetTimeSheet from "../controls/SetTimeSheet.svelte";
import { canMove, movesOf, undoLastMove } from "../moves.ts";
import { startShotClock, stopShotClock } from "../shot-clock.svelte.ts";
import { sound } from "../sound/sound.svelte.ts";

export interface Hotkey {
  /** As `keyOf` names them. */
  keys: string[];
  label: string;
  icon: Icon;
  isOffered: (tournament: OpenTournament) => boolean;
  run: (tournament: OpenTournament) => unknown;
}

async function toggleBreak(tournament: OpenTournament): Promise<void> {
  if (isOnBreak(tournament.clock, tournament.settings.levels)) await movesOf(tournament).endBreak();
  else sheets.open(BreakSheet, { tournament, isFromHotkey: true });
}

function toggleSound(): void {
  sound.turn(!sound.isOn);
  toast.success(sound.isOn ? "Sound is on" : "Sound is off");
}

const move = (keys: string[], label: string, icon: Icon, run: Hotkey["run"]): Hotkey => ({
  keys,
  label,
  icon,
  isOffered: canMove,
  run,
});

export const hotkeys: Hotkey[] = [
  {
    keys: ["Space", "P"],
    label: "Pause or resume",
    icon: Pause,
    isOffered: (tournament) => pauseAction(tournament) !== undefined,
    run: (tournament) => pauseAction(tournament)?.run(),
  },
  move(["Shift →"], "Next level", SkipForward, (tournament) => movesOf(tournament).next()),
  move(["Shift ←"], "Previous level", SkipBack, (tournament) => movesOf(tournament).previous()),
  move(["+"], "Add a minute", Plus, (tournament) => movesOf(tournament).addTime(60)),
  move(["-"], "Take off a minute", Minus, (tournament) => movesOf(tournament).addTime(-60)),
  move(["T"], "Set the time", Timer, (tournament) => sheets.open(SetTimeSheet, { tournament })),
  move(["B"], "Take a break, or end it", Coffee, toggleBreak),
  move(["S"], "Start the shot clock afresh", Hourglass, startShotClock),
  move(["X"], "Stop the shot clock", Square, stopShotClock),
  move(["Z"], "Undo your last clock move", Undo2, undoLastMove),
  { keys: ["M"], label: "Sound on or off", icon: Volume2, isOffered: () => true, run: toggleSound },
];
