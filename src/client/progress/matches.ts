import type { PublicMatch } from "#contract/formats.ts";

type Player = NonNullable<PublicMatch["players"][number]>;

const ORDER: Player["state"][] = ["won", "in", "out"];

/** A table's winner, or those still in by seat, and then those who are out. */
export function bestFirst({ players }: PublicMatch): Player[] {
  return players
    .filter((player) => player !== null)
    .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state) || (a.seat ?? 0) - (b.seat ?? 0));
}
