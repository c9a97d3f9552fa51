import type { Cue } from "./cues.ts";

interface Tune {
  /** In hertz, a beat apart. */
  pitches: number[];
  beatSeconds: number;
  ringSeconds: number;
}

/** Play rises, a break falls, and a warning knocks twice. Nothing is low, since a TV's speakers are small. */
const TUNES: Record<Cue, Tune> = {
  level: { pitches: [523, 659, 784, 1047], beatSeconds: 0.22, ringSeconds: 2.4 },
  break: { pitches: [784, 659, 523], beatSeconds: 0.42, ringSeconds: 2.8 },
  warning: { pitches: [880, 880], beatSeconds: 0.28, ringSeconds: 1.4 },
  shotTick: { pitches: [1175], beatSeconds: 0, ringSeconds: 0.18 },
  shotTime: { pitches: [587, 440], beatSeconds: 0.16, ringSeconds: 1.6 },
};

/** Overtones, as multiples of the pitch, and their loudness. The higher die sooner, as on a struck bar. */
const PARTIALS = [
  [1, 0.42],
  [2, 0.11],
  [4, 0.05],
] as const;

/** A softer start than this would lose the strike, and a harder one would click. */
const STRIKE_SECONDS = 0.006;

export function chime(audio: BaseAudioContext, cue: Cue): void {
  const { pitches, beatSeconds, ringSeconds } = TUNES[cue];
  pitches.forEach((pitch, beat) => {
    const at = audio.currentTime + 0.02 + beat * beatSeconds;
    for (const [multiple, loudness] of PARTIALS) {
      const until = at + ringSeconds / multiple;
      // Old TVs have no constructors for these.
      const [note, volume] = [audio.createOscillator(), audio.createGain()];
      note.frequency.value = pitch * multiple;
      volume.gain.setValueAtTime(0, at);
      volume.gain.linearRampToValueAtTime(loudness, at + STRIKE_SECONDS);
      volume.gain.exponentialRampToValueAtTime(0.0005, until);
      note.connect(volume);
      volume.connect(audio.destination);
      note.onended = () => volume.disconnect();
      note.start(at);
      note.stop(until);
    }
  });
}
