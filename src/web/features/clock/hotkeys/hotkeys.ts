import { isOnBreak } from "#domain/tournament/clock/arithmetic.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { sheets, toast } from "#web/ui/index.ts";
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

const move = (keys: string[], label: string, run: Hotkey["run"]): Hotkey => ({
  keys,
  label,
  isOffered: canMove,
  run,
});

export const hotkeys: Hotkey[] = [
  {
    keys: ["Space", "P"],
    label: "Pause or resume",
    isOffered: (tournament) => pauseAction(tournament) !== undefined,
    run: (tournament) => pauseAction(tournament)?.run(),
  },
  move(["Shift →"], "Next level", (tournament) => movesOf(tournament).next()),
  move(["Shift ←"], "Previous level", (tournament) => movesOf(tournament).previous()),
  move(["+"], "Add a minute", (tournament) => movesOf(tournament).addTime(60)),
  move(["-"], "Take off a minute", (tournament) => movesOf(tournament).addTime(-60)),
  move(["T"], "Set the time", (tournament) => sheets.open(SetTimeSheet, { tournament })),
  move(["B"], "Take a break, or end it", toggleBreak),
  move(["S"], "Start the shot clock afresh", startShotClock),
  move(["X"], "Stop the shot clock", stopShotClock),
  move(["Z"], "Undo your last clock move", undoLastMove),
  { keys: ["M"], label: "Sound on or off", isOffered: () => true, run: toggleSound },
];
