import { chime } from "#client/sound/chimes.ts";
import type { Cue } from "#client/sound/cues.ts";
import { stored } from "#web/platform/index.ts";

/** Even audio that is allowed takes a moment to start. */
const START_UP_MS = 600;

// Off until chosen, or every phone on the floor would chime at once.
const isOn = stored("sound", false);
let audio: AudioContext | undefined;
let isBlocked = $state(false);

function check(): void {
  isBlocked = audio?.state !== "running";
}

/** Browsers let this succeed only once the page has been touched. */
async function wake(): Promise<void> {
  if (!isOn.current || audio?.state === "running") return;
  audio ??= new AudioContext();
  audio.onstatechange = check;
  setTimeout(check, START_UP_MS);
  await audio.resume().catch(check);
}

function play(cue: Cue): void {
  // Notes given to blocked audio would all sound when it woke.
  if (isOn.current && audio?.state === "running") chime(audio, cue);
}

export const sound = {
  get isOn() {
    return isOn.current;
  },
  get isBlocked() {
    return isOn.current && isBlocked;
  },
  wake,
  play,
  /** Turning it on plays a sample, to set the volume by. */
  turn: (on: boolean): void => {
    isOn.current = on;
    if (on) void wake().then(() => play("warning"));
  },
};
