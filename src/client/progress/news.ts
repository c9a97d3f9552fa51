import { joined } from "../messages/joined.ts";
import { dayOf, isBetweenDays, isBetweenStages, satelliteOf, stageName, type Scene } from "./stage.ts";

export type Phrase = string | false | undefined;

export interface Standing {
  headline?: string;
  notice: Phrase[];
}

type Format = Scene["tournament"]["format"];

function ofRounds(
  scene: Scene,
  usual: Standing,
  rounds: NonNullable<Format["rounds"]>,
  showsPayouts: boolean,
): Standing {
  const { tournament, formats, messages } = scene;
  const words = messages.format;
  const [round, next] = [rounds.items[rounds.current - 1], rounds.items[rounds.current]];
  if (!round) {
    const byes = rounds.items[0]?.byes ?? 0;
    const plan = joined(words.rounds(rounds.items.length), byes > 0 && words.byes(byes));
    return {
      headline: tournament.format.kind === "headsUp" ? messages.headsUp : words.shootout,
      notice: [words.drawToCome, rounds.items.length > 0 && plan, ...usual.notice],
    };
  }
  if (!next) return { ...usual, headline: stageName(scene) };
  if (isBetweenStages(tournament)) return { notice: [next.prize > 0 && words.winnersCash] };
  const stakes = round.prize > 0 ? showsPayouts && words.roundPays(formats.money(round.prize)) : false;
  return {
    headline: stageName(scene),
    notice: [
      tournament.phase !== "registration" && words.tablesPlaying(rounds.tablesPlaying),
      stakes || (round.prize === 0 && next.prize > 0 && words.winnersCash),
    ],
  };
}

function ofDays(scene: Scene, usual: Standing, days: NonNullable<Format["days"]>): Standing {
  const { tournament, moment, formats, messages } = scene;
  const { stopsAfterLevel, stopsAtPlayers, through } = days;
  const { nextStep } = tournament.format;
  const words = messages.format;
  const headline = stageName(scene);
  if (isBetweenDays(tournament)) return { notice: [nextStep === "drawDay" && words.drawToCome] };
  if (!dayOf(tournament)?.isFlight)
    return {
      headline: usual.headline ?? headline,
      notice: usual.headline ? [headline, ...usual.notice] : usual.notice,
    };
  const stop = [
    stopsAfterLevel !== null && words.stopsAfterLevel(stopsAfterLevel),
    // Until entries close, that number only grows.
    !!stopsAtPlayers && !moment.areEntriesOpen && words.stopsAtPlayers(stopsAtPlayers),
  ];
  return {
    headline,
    notice: [
      // At any other time the usual news is of places paid, and a flight pays none.
      ...(moment.areEntriesOpen && tournament.phase !== "registration" ? usual.notice : []),
      ...(nextStep ? [nextStep === "stopDay" && words.stoppingSoon] : stop),
      through > 0 && words.alreadyThrough(formats.number(through)),
      through > 0 && words.eventEntries(formats.number(tournament.entries)),
    ],
  };
}

/** "Remainder €40 (6th)". Nothing where it is shared by those who win a seat. */
function remainderLine({ tournament, formats, messages }: Scene): Phrase {
  const seats = satelliteOf(tournament)?.seats;
  const prize = seats && tournament.payouts[seats];
  return (
    !!prize &&
    `${messages.format.remainder} ${formats.money(prize.amount)} (${messages.ordinal(prize.place)})`
  );
}

function ofSatellite(scene: Scene, usual: Standing, seats: number, showsPayouts: boolean): Standing {
  const { tournament, moment, messages } = scene;
  const { phase, remaining, bubble, isFinalTable } = tournament;
  const words = messages.format;
  const prizes = [words.seats(seats), showsPayouts && remainderLine(scene)];
  if (phase === "registration") return { headline: words.satellite, notice: prizes };
  if (moment.areEntriesOpen) return { headline: words.satellite, notice: [...usual.notice, ...prizes] };
  if (bubble?.stage === "counting") return usual;
  return {
    headline: remaining > seats ? words.fromASeat(remaining - seats) : words.satellite,
    notice: [isFinalTable && messages.finalTable, ...prizes],
  };
}

/** The format's own news, in place of what is `usual` or beside it. */
export function withFormatNews(scene: Scene, usual: Standing, showsPayouts: boolean): Standing {
  const { rounds, days, sitAndGo } = scene.tournament.format;
  const satellite = satelliteOf(scene.tournament);
  if (scene.tournament.hasDeal) return usual;
  if (rounds) return ofRounds(scene, usual, rounds, showsPayouts);
  if (days) return ofDays(scene, usual, days);
  if (satellite) return ofSatellite(scene, usual, satellite.seats, showsPayouts);
  // A sit-and-go never had entries to close.
  if (sitAndGo)
    return { ...usual, notice: usual.notice.filter((each) => each !== scene.messages.entriesClosed) };
  return usual;
}

/** How many must still go out, in a satellite before a seat is won. */
export function toGoLine({ tournament, messages }: Scene): Phrase {
  const { remaining, bubble } = tournament;
  const satellite = satelliteOf(tournament);
  if (satellite) return remaining > satellite.seats && messages.format.fromASeat(remaining - satellite.seats);
  return !!bubble?.toGo && messages.fromTheMoney(bubble.toGo);
}
