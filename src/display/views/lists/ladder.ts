import type { PublicTournament } from "#contract/tournaments.ts";

export interface Rung {
  from: number;
  to: number;
  amount: number;
  /** Prizes that are not cash. */
  extra: string;
}

/** The prizes by place, with neighbours that win the same joined into one rung. */
export function ladderOf({
  payouts,
  extraPrizes,
}: Pick<PublicTournament, "payouts" | "extraPrizes">): Rung[] {
  const amounts = new Map(payouts.map(({ place, amount }) => [place, amount]));
  const places = new Set(payouts.map(({ place }) => place).concat(extraPrizes.map(({ place }) => place)));
  const rungs: Rung[] = [];
  for (const place of Array.from(places).sort((a, b) => a - b)) {
    const amount = amounts.get(place) ?? 0;
    const extra = extraPrizes
      .filter((prize) => prize.place === place)
      .map(({ label }) => label)
      .join(", ");
    const last = rungs[rungs.length - 1];
    if (last?.to === place - 1 && last.amount === amount && last.extra === extra) last.to = place;
    else if (amount > 0 || extra) rungs.push({ from: place, to: place, amount, extra });
  }
  return rungs;
}
