// The heads-up that a preview of the bracket shows: eight players, with two matches won.
import type { PublicMatch } from "#contract/formats.ts";
import type { PublicTournament } from "#contract/tournaments.ts";

const PLAYERS_BY_ROUND = [8, 4, 2];

export function sampleFormat(isHeadsUp: boolean): PublicTournament["format"] {
  const items = PLAYERS_BY_ROUND.map((players, index) => ({
    ...{ number: index + 1, players, byes: 0, tables: players / 2 },
    ...{ place: players / 2 + 1, prize: 0 },
  }));
  return {
    ...{
      kind: isHeadsUp ? "headsUp" : "regular",
      nextStep: null,
      isAwaitingStart: false,
      sitAndGo: null,
      satellite: null,
      days: null,
    },
    rounds: isHeadsUp ? { current: 1, lastStepId: null, tablesPlaying: 2, items } : null,
  };
}

export function sampleMatches(names: readonly string[]): PublicMatch[] {
  type Player = PublicMatch["players"][number];
  const player = (index: number, state: "in" | "won" | "out" = "in"): Player => ({
    name: names[index] ?? null,
    seat: null,
    state,
  });
  const match = (round: number, number: number, ...players: Player[]): PublicMatch => ({
    ...{ round, number, players },
    ...{ isDrawn: round === 1, tableName: round === 1 ? `Table ${number}` : null },
  });
  return [
    match(1, 1, player(0, "won"), player(1, "out")),
    match(1, 2, player(2), player(3)),
    match(1, 3, player(4), player(5)),
    match(1, 4, player(6, "out"), player(7, "won")),
    match(2, 1, player(0), null),
    match(2, 2, null, player(7)),
    match(3, 1, null, null),
  ];
}
