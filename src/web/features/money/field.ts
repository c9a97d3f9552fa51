import type { OpenTournament } from "#web/features/tournament/index.ts";

export function hasFlightsLeft({ view, isOver }: OpenTournament): boolean {
  return !isOver && Boolean(view.format.days?.items.some((day) => day.isFlight && day.state !== "closed"));
}

/** Whether the prizes can still grow. */
export function isFieldOpen(tournament: OpenTournament): boolean {
  const { registration, rebuys } = tournament.view;
  return registration.isOpen || rebuys.isOpen || hasFlightsLeft(tournament);
}

/** The next player out gets nothing, and the one after is paid. */
export function canOfferSaver(tournament: OpenTournament): boolean {
  const { remaining, payouts, format, hasDeal } = tournament.view;
  const isBubble = payouts.length > 0 && remaining === payouts.length + 1;
  const hasOwnLadder = Boolean(format.satellite ?? format.rounds);
  const isSettled = hasDeal || tournament.settings.payouts.bubblePrize !== null;
  return (
    tournament.canRun &&
    tournament.isPlaying &&
    isBubble &&
    !isFieldOpen(tournament) &&
    !hasOwnLadder &&
    !isSettled
  );
}

/** It takes everyone left in one game, playing for money. */
export function canDeal(tournament: OpenTournament): boolean {
  const { remaining, format } = tournament.view;
  const { satellite, rounds, days } = format;
  const day = days?.items[days.current];
  const isOneGame = rounds
    ? rounds.current === rounds.items.length
    : !day?.isFlight && day?.state !== "closed";
  return tournament.isPlaying && !isFieldOpen(tournament) && remaining > 1 && isOneGame && !satellite;
}
