import { refuseField } from "../../../refusal.ts";
import { positionOfLevel } from "../../clock/arithmetic.ts";
import { countActive, countStillIn } from "../../entries/census.ts";
import type { Hand, Tournament } from "../../state.ts";
import { regular, type Rules } from "../regular.ts";
import { currentDay, entriesOfFlight, flightCount, hasFlightsLeft, isFlightOn } from "./days.ts";

/** Flights never meet, so a player is placed by how much of their own flight they outlasted. */
function handsByShareOutlasted(tournament: Tournament): readonly Hand[] {
  const { days, hands } = tournament;
  const ranked = days.slice(0, flightCount(tournament)).flatMap(({ handsBefore }, index) => {
    const size = entriesOfFlight(tournament, index).length;
    let out = 0;
    return hands.slice(handsBefore, days[index + 1]?.handsBefore).map((hand) => {
      out += hand.busts.filter(({ rebuyId }) => rebuyId === undefined).length;
      return { hand, share: out / size };
    });
  });
  return [...ranked.sort((a, b) => a.share - b.share).map(({ hand }) => hand), ...hands.slice(ranked.length)];
}

const isOneGame = (tournament: Tournament): boolean =>
  !isFlightOn(tournament) && !currentDay(tournament).close;

export const multiFlight: Rules = {
  ...regular,
  isOneSitting: false,
  isBalanced: (tournament) => !currentDay(tournament).stop,
  isOneGame,
  hasFlightsLeft,
  haltsAt(tournament) {
    const { levels, format } = tournament.settings;
    const isArmed = isFlightOn(tournament) && !currentDay(tournament).playsOn;
    const position = isArmed ? positionOfLevel(levels, format.flights.stopLevel ?? 0) : -1;
    return position < 0 ? null : position + 1;
  },
  playersLeft: (tournament) => (currentDay(tournament).close ? countStillIn : countActive)(tournament),
  handsByMerit: handsByShareOutlasted,
  whyNoDeal: (tournament) =>
    isOneGame(tournament) ? null : "A deal has to wait until everyone left is seated on one day.",
  requireUnlocked(tournament, { format: { flights: after } }) {
    const { flights: before } = tournament.settings.format;
    const path = "settings.format.flights";
    if (after.count !== before.count) {
      if (!isFlightOn(tournament)) refuseField(`${path}.count`, "Cannot change once Day 2 has been drawn.");
      if (after.count < tournament.days.length)
        refuseField(`${path}.count`, `${tournament.days.length} flights have already opened.`);
      if (tournament.drum)
        refuseField(`${path}.count`, "The mystery bounties have begun, so the field is final.");
    }
    if (after.stackForward !== before.stackForward && tournament.days[1]?.close)
      refuseField(`${path}.stackForward`, "Cannot change once a second day has closed.");
  },
};
