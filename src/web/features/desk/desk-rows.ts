import type { EntryView } from "#contract/entries.ts";
import type { FoundPlayer, PlayerView } from "#contract/players.ts";
import type { TicketView } from "#contract/tickets.ts";
import { groupBy } from "#domain/lists.ts";
import { looksScanned } from "#domain/players/cards.ts";
import { looksLikeContact } from "#domain/players/details.ts";
import { barInWords, telling } from "#web/features/directory/index.ts";
import { seatText } from "#web/features/seating/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, can, formatNumber } from "#web/platform/index.ts";
import { entriesByFlight, whyNoEntry } from "./format.ts";
import { ticketsGoodFor } from "./tickets.ts";

export interface DeskRow {
  /** Absent for a newcomer. */
  player?: Pick<PlayerView, "id">;
  name: string;
  detail?: string;
  /** Why they cannot buy in, shown in place of the price. */
  refusal?: string;
  /** Past a limit, which this operator may set aside. */
  needsOverride?: boolean;
  isBarred?: boolean;
  /** Only spelt somewhat like what was typed, so Enter does not pick it unasked. */
  isGuess?: boolean;
  /** Theirs that this desk takes, the best to use first. */
  tickets?: TicketView[];
}

export interface Found {
  name: string;
  players: FoundPlayer[];
  /** All that are good here. They come with the players, so that no holder is ever shown the full price. */
  tickets: TicketView[];
}

const MOST_ROWS = 30;
const MOST_GUESSES = 3;

const byPlayer = <Item extends { playerId: string }>(items: Item[]): Map<string, Item[]> =>
  groupBy(items, ({ playerId }) => playerId);

export async function findPlayers(tournament: OpenTournament, name: string): Promise<Found> {
  // Those already in are left out of the opening list, so it asks for that many more.
  const limit = name ? MOST_ROWS : Math.min(1000, MOST_ROWS + tournament.view.uniquePlayers);
  const [{ items }, similar, tickets] = await Promise.all([
    api.call("GET /players", { query: { q: name, limit } }),
    name.includes(" ") ? api.call("GET /players/similar", { query: { name } }) : { items: [] },
    ticketsGoodFor(tournament),
  ]);
  // A search for "Mike Smith" does not find last week's plain "Mike".
  const others = similar.items.filter(({ id }) => !items.some((player) => player.id === id));
  return {
    name,
    tickets,
    players: [...items, ...others.map((player) => ({ ...player, match: "near" as const }))],
  };
}

/** For a first entry in this flight, by someone who played an earlier one. */
function laterFlightRow({ settings }: OpenTournament, row: DeskRow, earlier: EntryView[]): DeskRow {
  const stack = earlier.find(({ status }) => status === "unseated")?.count?.stack;
  if (stack === undefined) return { ...row, detail: "Played an earlier flight" };
  const detail = `Through with ${formatNumber(stack)}`;
  if (settings.format.flights.stackForward !== "first") return { ...row, detail };
  const capped = { ...row, detail: `${detail}; only a first bag counts` };
  return can("admin") ? { ...capped, needsOverride: true } : { ...capped, refusal: "Through" };
}

function rowFor(
  tournament: OpenTournament,
  player: PlayerView | Pick<PlayerView, "id" | "name">,
  own: EntryView[] = [],
  earlier: EntryView[] = [],
): DeskRow {
  const row = { player, name: player.name };
  const last = own.at(-1);
  const seated = [...own, ...earlier].find(({ seat }) => seat);
  if (seated) return { ...row, refusal: seatText(seated) };
  if (last?.status === "alternate") return { ...row, refusal: "Alternate" };
  if (last?.status === "unseated" || last?.status === "merged")
    return { ...row, refusal: tournament.view.format.days ? "Through" : "In the draw" };
  if (whyNoEntry(tournament)) return { ...row, refusal: "Closed" };
  const isKnown = "barred" in player;
  if (isKnown && player.barred) {
    const barred = { ...row, detail: barInWords(player.barred), isBarred: true };
    return can("admin") ? { ...barred, needsOverride: true } : { ...barred, refusal: "Barred" };
  }
  if (!last && earlier.length > 0) return laterFlightRow(tournament, row, earlier);
  if (!last) return { ...row, detail: isKnown ? telling(player) : undefined };
  const { max } = tournament.settings.reentry;
  if (max === null || own.length <= max) return { ...row, detail: "Re-entry" };
  return can("admin")
    ? { ...row, detail: "Out, with no re-entry left", needsOverride: true }
    : { ...row, refusal: "Out" };
}

/** What the desk offers for a typed name: the exact name first, then the other matches, guesses, and a newcomer. */
export function deskRows(tournament: OpenTournament, { name, players, tickets }: Found): DeskRow[] {
  const entries = entriesByFlight(tournament);
  const [own, earlier] = [byPlayer(entries.own), byPlayer(entries.earlier)];
  const held = byPlayer(tickets);
  const rowOf = (player: Pick<PlayerView, "id" | "name">): DeskRow => ({
    ...rowFor(tournament, player, own.get(player.id), earlier.get(player.id)),
    tickets: held.get(player.id),
  });
  const rowsOf = (...matches: FoundPlayer["match"][]): DeskRow[] =>
    players.filter(({ match }) => matches.includes(match)).map(rowOf);
  const sellableFirst = (rows: DeskRow[]): DeskRow[] => [
    ...rows.filter((row) => !row.refusal),
    ...rows.filter((row) => row.refusal),
  ];

  if (name === "" || looksScanned(name)) {
    if (players.some(({ match }) => match === "card")) return rowsOf("card");
    const regulars = rowsOf(null);
    // Whoever won a seat in this very event is expected, regular or not.
    const expected = [...byPlayer(tickets.filter(({ target }) => target !== ""))]
      .map(
        ([id, [ticket]]) =>
          regulars.find(({ player }) => player?.id === id) ?? rowOf({ id, name: ticket?.name ?? "" }),
      )
      .sort((a, b) => a.name.localeCompare(b.name));
    return [...new Set([...expected, ...regulars])]
      .filter((row) => !row.refusal && !row.needsOverride)
      .slice(0, MOST_ROWS);
  }
  const exact = rowsOf("name");
  const guesses = rowsOf("near").slice(0, MOST_GUESSES);
  const newcomer = { name, detail: exact.length > 0 ? "Another player with the same name" : "New player" };
  return [
    ...exact,
    ...sellableFirst(rowsOf("start", "contact")),
    ...sellableFirst(guesses).map((row) => ({ ...row, isGuess: true })),
    ...(looksLikeContact(name) || whyNoEntry(tournament) ? [] : [newcomer]),
  ];
}
