import type { PublicTournament } from "#contract/tournaments.ts";
import type { Messages } from "./messages/index.ts";
import { roundName, satelliteOf, type Scene } from "./progress/stage.ts";

export interface Rung {
  from: number;
  to: number;
  amount: number;
  /** Prizes that are not cash. */
  extras: string[];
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
    const extras = extraPrizes.filter((extra) => extra.place === place).map(({ label }) => label);
    const last = rungs[rungs.length - 1];
    if (last?.to === place - 1 && last.amount === amount && String(last.extras) === String(extras))
      last.to = place;
    else if (amount > 0 || extras.length > 0) rungs.push({ from: place, to: place, amount, extras });
  }
  return rungs;
}

/** "5th–8th". From a hundred, the figures alone are long enough. */
export function placesOf({ from, to }: Rung, { ordinal }: Messages): string {
  if (from === to) return ordinal(from);
  return to < 100 ? `${ordinal(from)}–${ordinal(to)}` : `${from}–${to}`;
}

/** What a rung is in its format: a seat, the remainder, or going out in a round. */
export function meaningOf({ from, to }: Rung, scene: Pick<Scene, "tournament" | "messages">): string {
  const { tournament, messages } = scene;
  const satellite = satelliteOf(tournament);
  if (satellite && from <= satellite.seats) return messages.format.seat;
  if (satellite)
    return from === satellite.seats + 1 && satellite.remainder > 0 ? messages.format.remainder : "";
  const round = tournament.format.rounds?.items
    .slice(0, -1)
    .find(({ place, players }) => place <= from && to <= players);
  return round ? roundName(scene, round.number) : "";
}
