import type { SeasonView } from "#contract/leagues.ts";
import type { NightWorking, SortedFigure } from "#contract/standings.ts";
import { formatMoney, formatPoints } from "#web/platform/index.ts";

/** A column of the table, and what each night brought to it. */
export interface Figure {
  key: SortedFigure;
  label: string;
  isMoney?: boolean;
  shareOf: (night: NightWorking) => number;
}

const counting = (key: SortedFigure, label: string, test: (night: NightWorking) => boolean): Figure => ({
  key,
  label,
  shareOf: (night) => Number(test(night)),
});

export const FIGURES: Figure[] = [
  counting("played", "Played", () => true),
  counting("firsts", "1st", ({ place }) => place === 1),
  counting("seconds", "2nd", ({ place }) => place === 2),
  counting("thirds", "3rd", ({ place }) => place === 3),
  counting("cashes", "Cashes", ({ prize }) => prize > 0),
  counting("bubbles", "Bubbles", ({ isBubble }) => isBubble),
  counting("lasts", "Last", ({ isLast }) => isLast),
  { key: "knockouts", label: "KOs", shareOf: ({ knockouts }) => knockouts },
  { key: "prizes", label: "Prizes", isMoney: true, shareOf: ({ prize }) => prize },
  { key: "bounties", label: "Bounties", isMoney: true, shareOf: ({ bountyWon }) => bountyWon },
];

export function written({ isMoney }: Figure, value: number, { currency }: SeasonView): string {
  return isMoney ? formatMoney(value, currency) : formatPoints(value);
}
