import type { PublicTournament } from "#contract/tournaments.ts";

export interface Rung {
  from: number;
  to: number;
  amount: number;
  extras: string[];
}

/** The prizes by place, with neighbours that win the same on one line. */
export function ladderOf({
  payouts,
  extraPrizes,
}: Pick<PublicTournament, "payouts" | "extraPrizes">): Rung[] {
  const amounts = new Map(
    payouts.filter(({ amount }) => amount > 0).map(({ place, amount }) => [place, amount]),
  );
  const places = [...new Set([...amounts.keys(), ...extraPrizes.map(({ place }) => place)])].sort(
    (a, b) => a - b,
  );
  const rungs: Rung[] = [];
  for (const place of places) {
    const amount = amounts.get(place) ?? 0;
    const extras = extraPrizes.filter((extra) => extra.place === place).map(({ label }) => label);
    const last = rungs.at(-1);
    if (last?.to === place - 1 && last.amount === amount && String(last.extras) === String(extras))
      last.to = place;
    else rungs.push({ from: place, to: place, amount, extras });
  }
  return rungs;
}
