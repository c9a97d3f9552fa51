import { execFile } from "node:child_process";
import { refuse, refuseMissing } from "#domain/refusal.ts";
import type { Screens } from "../screens/index.ts";

const PROGRAM = "espeak-ng";
const TIME_LIMIT_MS = 10_000;
/** A minute and a half of speech. */
const MAX_BYTES = 4 * 1024 * 1024;
const WORDS_A_MINUTE = 150;
const HEADER_BYTES = 44;

export interface Speech {
  isAvailable: () => Promise<boolean>;
  /** Only for an announcement that stands on the screens: nobody can have words of their own spoken. */
  wavOf: (effectId: string) => Promise<Buffer>;
  close: () => void;
}

/** Speaking takes a program, and a hosted venue starts none. */
export const NO_SPEECH: Speech = {
  isAvailable: () => Promise.resolve(false),
  wavOf: () => refuse("speech_unavailable", "A hosted venue cannot speak for its screens."),
  close: () => undefined,
};

/** Written to a pipe, its header has no lengths. */
function withLengths(wav: Buffer): Buffer {
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(wav.length - HEADER_BYTES, HEADER_BYTES - 4);
  return wav;
}

export function createSpeech(screens: Screens): Speech {
  const closing = new AbortController();
  /** Each is made once, when a screen first asks, and goes with its effect. */
  const made = new WeakMap<object, Promise<Buffer | null>>();
  /** One at a time, which leaves the other cores to the game. */
  let latest: Promise<Buffer | null> = Promise.resolve(null);

  function run(flags: string[], text = ""): Promise<Buffer | null> {
    const limits = { timeout: TIME_LIMIT_MS, maxBuffer: MAX_BYTES, signal: closing.signal };
    return new Promise((resolve) => {
      const { stdin } = execFile(PROGRAM, flags, { ...limits, encoding: "buffer" }, (error, output) =>
        resolve(error ? null : output),
      );
      // If it ends without reading, its exit says why.
      stdin?.on("error", () => undefined).end(text);
    });
  }

  async function speak(text: string, locale: string): Promise<Buffer | null> {
    const { language, region } = new Intl.Locale(locale);
    // Double brackets would switch it to phonemes.
    const plain = text.replace(/[[\]]/g, " ");
    for (const voice of new Set([
      region ? `${language}-${region}`.toLowerCase() : language,
      language,
      "en",
    ])) {
      const wav = await run(
        ["--stdin", "--stdout", "-b", "1", "-s", String(WORDS_A_MINUTE), "-v", voice],
        plain,
      );
      if (wav && wav.length > HEADER_BYTES) return withLengths(wav);
    }
    return null;
  }

  return {
    isAvailable: async () => (await run(["--version"])) !== null,
    async wavOf(effectId) {
      const effect = screens.effect(effectId);
      if (effect?.kind !== "speech") refuseMissing("announcement");
      const wav =
        made.get(effect) ??
        (latest = latest
          .catch(() => null)
          .then(() => (screens.effect(effectId) ? speak(effect.text, effect.locale) : null)));
      made.set(effect, wav);
      return (await wav) ?? refuse("speech_unavailable", "The box could not speak. Install espeak-ng on it.");
    },
    close: () => closing.abort(),
  };
}
