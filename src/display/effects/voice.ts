import { API } from "#client/paths.ts";
import { playJingle } from "#client/sound/jingles.ts";
import { wait } from "#client/wait.ts";
import type { Effect } from "#contract/screens.ts";
import type { Speaker } from "../runtime/speaker.ts";

type Speech = Extract<Effect, { kind: "speech" }>;
type Audible = Speech | Extract<Effect, { kind: "sound" }>;

/** Words wait this long, for the clock's own chime to pass. */
const AFTER_CHIME_MS = 1500;
/** What has waited longer than this for its turn is dropped. */
const LONGEST_WAIT_MS = 15_000;
/** Some browsers never say that they have finished, or failed. */
const LONGEST_SPEECH_MS = 30_000;

/** Only one on the device: the others need the internet. */
function ownVoice(locale: string): SpeechSynthesisVoice | undefined {
  if (!("speechSynthesis" in window)) return undefined;
  const languageOf = (tag: string): string => tag.split(/[-_]/)[0] ?? "";
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && languageOf(lang) === languageOf(locale));
  return voices.find(({ lang }) => lang.replace("_", "-") === locale) ?? voices[0];
}

function speakItself({ text, locale }: Speech): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const voice = ownVoice(locale);
    if (!voice) throw new Error("No voice");
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, onend: resolve, onerror: reject });
    speechSynthesis.speak(utterance);
  });
}

async function playFromLeaf(audio: AudioContext, { id }: Speech, isLate: () => boolean): Promise<void> {
  const reply = await fetch(`${API}/automation/speech/${id}`);
  if (!reply.ok) return;
  const source = audio.createBufferSource();
  source.buffer = await audio.decodeAudioData(await reply.arrayBuffer());
  if (isLate()) return;
  source.connect(audio.destination);
  source.start();
  await wait(source.buffer.duration * 1000);
}

/** Plays sounds and speech one after another, and none that comes while sound is blocked. */
export function createVoice(speaker: Speaker, nowMs: () => number): (effect: Audible) => void {
  let queue: Promise<unknown> = Promise.resolve();
  // A browser lists its voices only some time after it is first asked.
  ownVoice("en");

  async function play(audio: AudioContext, effect: Audible): Promise<void> {
    const isLate = (): boolean => nowMs() - effect.atMs > LONGEST_WAIT_MS || !speaker.running();
    if (isLate()) return;
    if (effect.kind === "sound") return wait(playJingle(audio, effect.sound) * 700);
    await wait(effect.atMs + AFTER_CHIME_MS - nowMs());
    const spoken = speakItself(effect).catch(() => playFromLeaf(audio, effect, isLate));
    await Promise.race([spoken, wait(LONGEST_SPEECH_MS)]);
  }

  return (effect) => {
    const audio = speaker.running();
    // With the Leaf out of reach, there is nothing to say.
    if (audio) queue = queue.then(() => play(audio, effect)).catch(() => undefined);
  };
}
