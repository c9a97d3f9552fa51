import type { Instant } from "./instant.ts";

/** A wave damped by more than e to the minus this is lost in rounding. */
const FAINTEST = 37;

/**
 * The same as `prizesByDivision`, for when the count of finishers is widely spread. Its distribution is then so
 * smooth that some thirty waves describe it, however many players there are.
 */
export function prizesByFourier(
  { done, waiting, mean, variance }: Instant,
  prizes: Float64Array,
): Float64Array {
  const width = Math.ceil(18 * Math.sqrt(variance) + 22);
  const start = Math.round(mean - width / 2);
  const [from, to] = [Math.max(0, start), Math.min(prizes.length, start + width)];
  const expected = new Float64Array(done.length);

  for (let wave = 0; ; wave++) {
    const angle = (2 * Math.PI * wave) / width;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    if (variance * (1 - cos) > FAINTEST) return expected;

    // A complex number, written out for speed: the prizes' wave, times every player's factor.
    let re = 0;
    let im = 0;
    for (let k = from; k < to; k++) {
      const turn = (2 * Math.PI * ((k * wave) % width)) / width;
      re += (prizes[k] as number) * Math.cos(turn);
      im -= (prizes[k] as number) * Math.sin(turn);
    }
    for (let player = 0; player < done.length; player++) {
      const x = (waiting[player] as number) + (done[player] as number) * cos;
      const y = (done[player] as number) * sin;
      const next = re * x - im * y;
      im = re * y + im * x;
      re = next;
    }

    const scale = (wave === 0 ? 1 : 2) / width;
    for (let player = 0; player < done.length; player++) {
      const x = (waiting[player] as number) + (done[player] as number) * cos;
      const y = (done[player] as number) * sin;
      expected[player] = (expected[player] as number) + (scale * (re * x + im * y)) / (x * x + y * y);
    }
  }
}
