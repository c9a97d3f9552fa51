import type { Platform } from "#leaf/platform/index.ts";
import type { Change } from "#leaf/platform/journal/change.ts";
import type { Erasure } from "../erasure/index.ts";
import type { LeagueBooks } from "../leagues/index.ts";
import type { Link } from "../link/index.ts";
import type { Media } from "../media/index.ts";
import type { Players } from "../players/index.ts";
import type { Tournaments } from "../tournaments/index.ts";

export interface Dependencies extends Platform {
  players: Players;
  media: Media;
  tournaments: Tournaments;
  books: LeagueBooks;
  erasure: Erasure;
  link: Link;
}

export function recordAbout(
  { players }: Dependencies,
  change: Change,
  id: string,
  type: "feltProfileLinked" | "feltProfileUnlinked" | "sparedFromErasure",
  payload: { linkId?: string } = {},
): void {
  const personal = { subjectId: id, details: { name: players.nameOf(id) } };
  change.append({ stream: `player:${id}`, type, payload, personal });
}
