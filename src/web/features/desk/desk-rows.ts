import type { EntryView } from "#contract/entries.ts";
import type { FoundPlayer, PlayerView } from "#contract/players.ts";
import { groupBy } from "#domain/lists.ts";
import { looksScanned } from "#domain/players/cards.ts";
import { looksLikeContact } from "#domain/players/details.ts";
import { barInWords, telling } from "#web/features/directory/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, can } from "#web/platform/index.ts";

export interface DeskRow {
  /** Absent for a newcomer. */
  player?: PlayerView;
  name: string;
  detail?: string;
  /** Why they cannot buy in, shown in place of the price. */
  refusal?: string;
  /** Past a limit, which this operator may set aside. */
  needsOverride?: boolean;
  isBarred?: boolean;
  /** Only spelt somewhat like what was typed, so Enter does not pick it unasked. */
  isGuess?: boolean;
}

export interface Found {
  name: string;
  players: FoundPlayer[];
}

const MOST_ROWS = 30;
const MOST_GUESSES = 3;

export async function findPlayers(tournament: OpenTournament, name: string): Promise<Found> {
  // Those already in are left out of the opening list, so it asks for that many more.
  const limit = name ? MOST_ROWS : Math.min(1000, MOST_ROWS + tournament.view.uniquePlayers);
  const [{ items }, similar] = await Promise.all([
    api.call("GET /players", { query: { q: name, limit } }),
    name.includes(" ") ? api.call("GET /players/similar", { query: { name } }) : { items: [] },
  ]);
  // A search for "Mike Smith" does not find last week's plain "Mike".
  const others = similar.items.filter(({ id }) => !items.some((player) => player.id === id));
  return { name, players: [...items, ...others.map((player) => ({ ...player, match: "near" as const }))] };
}

function rowFor({ settings }: OpenTournament, player: PlayerView, own: EntryView[] = []): DeskRow {
  const row = { player, name: player.name };
  const last = own.at(-1);
  if (last?.seat) return { ...row, refusal: `${last.tableName ?? ""}, seat ${last.seat.number}` };
  if (last?.status === "alternate") return { ...row, refusal: "Alternate" };
  if (player.barred) {
    const barred = { ...row, detail: barInWords(player.barred), isBarred: true };
    return can("admin") ? { ...barred, needsOverride: true } : { ...barred, refusal: "Barred" };
  }
  if (!last) return { ...row, detail: telling(player) };
  const { max } = settings.reentry;
  if (max === null || own.length <= max) return { ...row, detail: "Re-entry" };
  return can("admin")
    ? { ...row, detail: "Out, with no re-entry left", needsOverride: true }
    : { ...row, refusal: "Out" };
}

/** What the desk offers for a typed name: the exact name first, then the other matches, guesses, and a newcomer. */
export function deskRows(tournament: OpenTournament, { name, players }: Found): DeskRow[] {
  const entries = groupBy(tournament.entries.data ?? [], (entry) => entry.playerId);
  const rowsOf = (...matches: FoundPlayer["match"][]): DeskRow[] =>
    players
      .filter(({ match }) => matches.includes(match))
      .map((player) => rowFor(tournament, player, entries.get(player.id)));
  const sellableFirst = (rows: DeskRow[]): DeskRow[] => [
    ...rows.filter((row) => !row.refusal),
    ...rows.filter((row) => row.refusal),
  ];

  if (name === "" || looksScanned(name)) {
    const regulars = rowsOf(null).filter((row) => !row.refusal && !row.needsOverride);
    return [...rowsOf("card"), ...regulars.slice(0, MOST_ROWS)];
  }
  const exact = rowsOf("name");
  const guesses = rowsOf("near").slice(0, MOST_GUESSES);
  const newcomer = { name, detail: exact.length > 0 ? "Another player with the same name" : "New player" };
  return [
    ...exact,
    ...sellableFirst(rowsOf("start", "contact")),
    ...sellableFirst(guesses).map((row) => ({ ...row, isGuess: true })),
    ...(looksLikeContact(name) ? [] : [newcomer]),
  ];
}
