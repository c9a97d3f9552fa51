import { fieldOf, isBetweenStages } from "#client/progress/stage.ts";
import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
import { shows } from "../../parts/shows.ts";
import type { Scene } from "../scene.ts";

export interface Figure {
  label: string;
  value: string;
  short?: string;
  /** Said after the label, such as the average's big blinds. */
  note?: string | false;
  /** The first to go when room is short. */
  isMinor?: boolean;
}

function salesOf(scene: Scene): Figure | false {
  const { tournament, formats, messages } = scene;
  const sales = [
    { label: messages.rebuyCount, sold: shows(scene, "rebuys") ? tournament.rebuys.sold : 0 },
    { label: messages.addOnCount, sold: shows(scene, "addOns") ? tournament.addOns.sold : 0 },
  ].filter(({ sold }) => sold > 0);
  return (
    sales.length > 0 && {
      label: sales.map(({ label }) => label).join(" / "),
      value: sales.map(({ sold }) => formats.number(sold)).join(" / "),
      isMinor: true,
    }
  );
}

/** The counts that this screen shows, and that have something to say. */
export function countsOf(scene: Scene): Figure[] {
  const { tournament, moment, formats, messages } = scene;
  const { remaining, averageStack, chipsInPlay, format } = tournament;
  const entries = fieldOf(tournament);
  const { number, short } = formats;
  const { level, breakInMs } = moment;
  const isPlaying = tournament.phase !== "registration" && !isBetweenStages(tournament);
  const figures: (Figure | false)[] = [
    shows(scene, "players") &&
      (isPlaying
        ? { label: messages.players, value: `${number(remaining)} / ${number(entries)}` }
        : entries > 0 && { label: messages.entries, value: number(entries) }),
    shows(scene, "averageStack") &&
      isPlaying &&
      averageStack > 0 && {
        label: messages.average,
        note:
          level.bigBlind > 0 &&
          !level.stud &&
          messages.bigBlinds(number(Math.round(averageStack / level.bigBlind))),
        value: number(averageStack),
        short: short(averageStack),
      },
    shows(scene, "totalChips") &&
      chipsInPlay > 0 && {
        label: messages.totalChips,
        value: number(chipsInPlay),
        short: short(chipsInPlay),
        isMinor: true,
      },
    salesOf(scene),
    shows(scene, "nextBreak") &&
      isPlaying &&
      format.nextStep !== "bag" &&
      breakInMs !== null && { label: messages.breakIn, value: formatCountdown(breakInMs) },
  ];
  return figures.filter((figure) => figure !== false);
}

/** One figure, or none. */
export function poolOf(scene: Scene): Figure[] {
  const {
    tournament: { prizePool, guarantee },
    formats,
    messages,
  } = scene;
  if (prizePool === 0 || !shows(scene, "prizePool")) return [];
  return [
    {
      label: prizePool === guarantee ? messages.guaranteed : messages.prizePool,
      value: formats.money(prizePool),
    },
  ];
}

/** For the footer, while a panel has taken the figure's place. */
export function phraseOf({ label, value, note }: Figure): string {
  return `${label} ${value}${note ? ` (${note})` : ""}`;
}
