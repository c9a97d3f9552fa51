// How far a tournament's format has come, in the words that TVs and phones share.
import type { PublicTournament } from "#contract/tournaments.ts";
import type { Formats } from "../formats.ts";
import type { Messages } from "../messages/index.ts";
import type { Moment } from "../moment.ts";

export interface Scene {
  tournament: PublicTournament;
  moment: Moment;
  formats: Formats;
  messages: Messages;
}

type Format = PublicTournament["format"];
type Words = Pick<Scene, "tournament" | "messages">;

export function dayOf({
  format: { days },
}: PublicTournament): NonNullable<Format["days"]>["items"][number] | undefined {
  return days?.items[days.current];
}

/** Undefined until the pool pays for a whole seat. */
export function satelliteOf({
  format: { satellite },
}: PublicTournament): NonNullable<Format["satellite"]> | undefined {
  return satellite && satellite.seats > 0 ? satellite : undefined;
}

/** The entries that `remaining` is out of: during a flight, its own. */
export function fieldOf(tournament: PublicTournament): number {
  const day = dayOf(tournament);
  return day?.isFlight && day.state !== "closed" ? day.entries : tournament.entries;
}

export function isBetweenDays({ format: { nextStep } }: PublicTournament): boolean {
  return nextStep === "openFlight" || nextStep === "drawDay";
}

/** Everyone who is in waits for a draw. */
export function isUnseated(tournament: PublicTournament): boolean {
  return isBetweenDays(tournament) || tournament.format.rounds?.current === 0;
}

/** A round or a day is over, and the clock counts towards nothing. */
export function isBetweenStages(tournament: PublicTournament): boolean {
  return isBetweenDays(tournament) || tournament.format.nextStep === "drawRound";
}

export function roundName({ tournament: { format }, messages }: Words, round: number): string {
  const words = messages.format;
  const names =
    format.kind === "headsUp" ? [words.final, words.semiFinals, words.quarterFinals] : [messages.finalTable];
  return names[(format.rounds?.items.length ?? 0) - round] ?? words.round(round);
}

/** The round or day in play, or the one `ahead` of it. Empty where the format has neither. */
export function stageName(scene: Words, ahead = 0): string {
  const { rounds, days } = scene.tournament.format;
  const day = days?.items[days.current + ahead];
  if (day) return scene.messages.format.day(day.label);
  const round = rounds?.items[rounds.current - 1 + ahead];
  return round ? roundName(scene, round.number) : "";
}

/** The place of whoever goes out next. Null while the field can still grow, and once it is over. */
export function nextPlaceOut({ tournament, moment }: Pick<Scene, "tournament" | "moment">): number | null {
  const { phase, remaining, format } = tournament;
  if (phase === "registration" || phase === "completed" || moment.areEntriesOpen) return null;
  if (dayOf(tournament)?.isFlight && format.nextStep !== "drawDay") return null;
  // Before the final, everyone who goes out in a round shares its place.
  return format.rounds?.items.slice(0, -1).find(({ place }) => place <= remaining)?.place ?? remaining;
}
