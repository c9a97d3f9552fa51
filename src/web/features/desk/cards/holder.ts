import type { PlayerView } from "#contract/players.ts";
import { cardCodeIn } from "#domain/players/cards.ts";
import { api } from "#web/platform/index.ts";

type Taker = (scan: string) => Promise<void>;

let taker: Taker | undefined;

export async function cardHolder(scan: string): Promise<PlayerView> {
  const code = cardCodeIn(scan);
  if (!code) throw new Error("That is not a player's card. Scan it again, or search by name.");
  return api.call("GET /cards/{code}", { code });
}

/** An open buy-in sheet takes every scan, so that a queue of cards does not stack up sheets. Returns the way to stop. */
export function takeScans(take: Taker): () => void {
  taker = take;
  return () => {
    if (taker === take) taker = undefined;
  };
}

export function scanTaker(): Taker | undefined {
  return taker;
}
