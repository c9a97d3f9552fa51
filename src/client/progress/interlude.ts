import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
import { joined } from "../messages/joined.ts";
import { stakesOf } from "../stakes.ts";
import { dayOf, isBetweenDays, stageName, type Scene } from "./stage.ts";

/** What stands in the clock's place while a timer would say nothing, from top to bottom. */
export interface Interlude {
  heading: string;
  headline: string;
  /** From 0 to 1. */
  progress: number | null;
  label: string;
  main: string;
  detail: string;
}

function filling(scene: Scene, { seats, seatsLeft }: { seats: number; seatsLeft: number }): Interlude {
  const { tournament, formats, messages } = scene;
  const { amount, chips } = tournament.buyIn;
  const words = messages.format;
  return {
    heading: joined(words.sitAndGo, seatsLeft > 0 ? words.startsWhenFull : words.full),
    headline: seatsLeft > 0 ? words.seatsLeft(seatsLeft) : words.readyToStart,
    progress: 1 - seatsLeft / seats,
    label: messages.buyIn,
    main: amount > 0 ? formats.money(amount) : messages.freeroll,
    detail: messages.chips(formats.number(chips)),
  };
}

function bagging(scene: Scene, { bags, lastHands }: { bags: number; lastHands: number | null }): Interlude {
  const { tournament, moment, formats, messages } = scene;
  const words = messages.format;
  const heading = joined(stageName(scene), words.stopped);
  const players = formats.number(tournament.remaining);
  if (lastHands && bags === 0)
    return {
      heading,
      headline: words.lastHands(lastHands),
      progress: null,
      ...stakesOf(moment.level, formats.number, messages),
    };
  return {
    heading,
    headline: words.bagging,
    progress: bags / tournament.remaining,
    label: bags > 0 ? words.bagsCounted : messages.players,
    main: bags > 0 ? `${formats.number(bags)} / ${players}` : players,
    detail: words.bagYourChips,
  };
}

function between(scene: Scene, detail: string): Interlude {
  const { tournament, formats, messages } = scene;
  return {
    heading: joined(stageName(scene), messages.format.complete),
    headline: messages.format.through(formats.number(tournament.remaining)),
    progress: null,
    label: messages.next,
    main: stageName(scene, 1),
    detail,
  };
}

export function interludeOf(scene: Scene): Interlude | undefined {
  const { tournament, messages } = scene;
  const { kind, nextStep, sitAndGo, days } = tournament.format;
  const day = dayOf(tournament);
  if (sitAndGo && tournament.phase === "registration") return filling(scene, sitAndGo);
  if (day && nextStep === "bag") return bagging(scene, day);
  // A bracket has settled who meets whom.
  if (nextStep === "drawRound") return between(scene, kind === "headsUp" ? "" : messages.format.drawToCome);
  if (!isBetweenDays(tournament)) return undefined;
  const at = days?.resumesAt;
  return between(scene, at ? messages.resumesWith(at.level, formatCountdown(at.remainingMs)) : "");
}
