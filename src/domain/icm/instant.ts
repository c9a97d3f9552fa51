/** The race at one instant: each player has finished by now with chance `done`, independently of the others. */
export interface Instant {
  done: Float64Array;
  /** `1 - done`, kept apart because neither can be had from the other when it is tiny. */
  waiting: Float64Array;
  /** Of how many have finished. */
  mean: number;
  variance: number;
  /** How fast the mean grows with the logarithm of time. */
  growth: number;
}

export function instantAt(rates: Float64Array, time: number): Instant {
  const instant = {
    done: new Float64Array(rates.length),
    waiting: new Float64Array(rates.length),
    mean: 0,
    variance: 0,
    growth: 0,
  };
  for (let player = 0; player < rates.length; player++) {
    const exposure = (rates[player] as number) * time;
    const done = -Math.expm1(-exposure);
    const waiting = done < 0.5 ? 1 - done : Math.exp(-exposure);
    instant.done[player] = done;
    instant.waiting[player] = waiting;
    instant.mean += done;
    instant.variance += done * waiting;
    instant.growth += exposure * waiting;
  }
  return instant;
}
