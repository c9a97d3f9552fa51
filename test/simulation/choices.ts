// The random choices that the run on the engine and the run on a real venue share.
import { slices } from "./slices.ts";

export const USUAL_RUNS = 200;

/** SEED=n replays one night; RUNS=n plays n, of which a slow run takes its `share`. */
export function seedsFor(share = 1) {
  const { SEED, RUNS = USUAL_RUNS } = process.env;
  return SEED
    ? [Number(SEED)]
    : Array.from({ length: Math.ceil(Number(RUNS) * share) }, (_, index) => index + 1);
}

export function withSeed(error, seed, file, where) {
  error.message = `Seed ${seed}, ${where}\nReplay: SEED=${seed} npx vitest run test/simulation/${file}\n${error.message}`;
  return error;
}

function overlay(base, patch) {
  const isRecord = (value) => value?.constructor === Object;
  if (!isRecord(base) || !isRecord(patch)) return patch;
  const changes = Object.entries(patch).map(([key, value]) => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(changes) };
}

export function randomSettings(dice, more = []) {
  return [...slices, ...more].map((slice) => slice.settings?.(dice) ?? {}).reduce(overlay);
}

export function randomTables(dice) {
  const usual = dice.between(2, 10);
  const seats = dice.chance(25) ? () => dice.between(2, 10) : () => usual;
  return Array.from({ length: dice.between(0, 6) }, () => ({ seats: seats() }));
}

export function randomSpanMs(dice) {
  return dice.chance(1) ? dice.between(1, 5) * 3_600_000 : dice.pick([1, 1000, 60_000, dice.random(90_000)]);
}

export function randomCommand(night, more = []) {
  night.slices = slices;
  night.actions ??= [...slices, ...more].flatMap((slice) => Object.values(slice.actions ?? {}));
  const weightOf = ({ weight }) => (typeof weight === "function" ? weight(night) : weight);
  const odds = night.once("odds", () => night.actions.map((action) => [weightOf(action), action]));
  return night.dice.weighted(odds).command(night);
}

export function windDownCommand(night, more = []) {
  return (
    [...more, ...slices].reduce((found, slice) => found ?? slice.windDown?.(night), undefined) ?? {
      type: "cancel",
    }
  );
}
