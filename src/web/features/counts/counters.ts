import type { CountKind } from "#contract/counts.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { formatNumber } from "#web/platform/index.ts";

export interface Counter {
  kind: CountKind;
  label: string;
  /** One of them, as in "Add a rebuy". */
  one: string;
  value: number;
  detail: string;
  isOpen: boolean;
}

/** What this tournament sells, and how many of each it has sold. */
export function countersOf(tournament: OpenTournament): Counter[] {
  const { view, settings, isPlaying } = tournament;
  const { registration, rebuys, addOns, entries, uniquePlayers, remaining } = view;
  const terms = (
    offer: "buyIn" | "rebuy" | "addOn",
    isOpen: boolean,
    shut = "Closed",
  ): Pick<Counter, "isOpen" | "detail"> => ({
    isOpen,
    detail: isOpen
      ? `${tournament.money(settings[offer].amount)} for ${formatNumber(settings[offer].chips)}`
      : shut,
  });
  const entry = terms("buyIn", registration.isOpen);
  const reentries = entries - uniquePlayers;
  const { afterLevel } = settings.addOn;
  const addOnsShut =
    afterLevel !== null && view.clock.level <= afterLevel ? `After level ${afterLevel}` : "Closed";

  const counters: (Counter | false)[] = [
    { kind: "entry", label: "Players", one: "a player", value: uniquePlayers, ...entry },
    (reentries > 0 || (isPlaying && settings.reentry.max !== 0)) && {
      ...{ kind: "reentry", label: "Re-entries", one: "a re-entry", value: reentries, ...entry },
      isOpen: entry.isOpen && remaining < uniquePlayers,
    },
    (rebuys.isOffered || rebuys.sold > 0) && {
      ...{ kind: "rebuy", label: "Rebuys", one: "a rebuy", value: rebuys.sold },
      ...terms("rebuy", rebuys.isOpen, isPlaying ? "Closed" : "From the start"),
    },
    (addOns.isOffered || addOns.sold > 0) && {
      ...{ kind: "addOn", label: "Add-ons", one: "an add-on", value: addOns.sold },
      ...terms("addOn", addOns.isOpen, addOnsShut),
    },
  ];
  return counters.filter((counter) => counter !== false);
}
