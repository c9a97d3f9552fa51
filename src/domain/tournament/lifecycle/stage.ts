import { refuse } from "../../refusal.ts";
import { counted } from "../../words.ts";
import type { Tournament } from "../state.ts";

export function isOver({ stage }: Tournament): boolean {
  return stage === "completed" || stage === "cancelled" || stage === "imported";
}

export function requireOwn({ stage }: Tournament): void {
  if (stage === "imported")
    refuse(
      "tournament_imported",
      "This night was imported, so it cannot be changed. Adjust its points in its season.",
    );
}

export function requireUnfinished({ stage }: Tournament): void {
  if (stage === "completed")
    refuse("tournament_completed", "This tournament is over. Reopen it to change anything.");
  if (stage === "cancelled")
    refuse("tournament_cancelled", "This tournament was cancelled. Open a new one, or repeat it.");
}

export function requirePlaying(tournament: Tournament): void {
  requireUnfinished(tournament);
  if (tournament.stage === "registration")
    refuse("not_started", "The tournament has not started yet. Start the clock first.");
}

export function requireEnoughPlayers({ settings: { minPlayers } }: Tournament, players: number): void {
  if (players >= minPlayers) return;
  const more = counted(minPlayers - players, "more player");
  refuse("too_few_players", `It takes ${minPlayers} players to start. Buy in ${more}.`);
}
