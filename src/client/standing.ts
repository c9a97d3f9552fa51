import type { PublicTournament } from "#contract/tournaments.ts";
import { formatCountdown } from "#domain/tournament/clock/arithmetic.ts";
import { withFormatNews, type Standing } from "./progress/news.ts";
import type { Scene } from "./progress/stage.ts";

/** The bubble is the last tenth of the paid field above the money, and at least this many players. */
const LEAST_BUBBLE = 2;

export function paidPlaces({ payouts }: PublicTournament): PublicTournament["payouts"] {
  return payouts.filter(({ amount }) => amount > 0);
}

function afterEntries(scene: Scene, showsPayouts: boolean): Standing {
  const { tournament, formats, messages } = scene;
  const { remaining, isFinalTable } = tournament;
  const paid = paidPlaces(tournament);
  const table = isFinalTable ? (remaining === 2 ? messages.headsUp : messages.finalTable) : undefined;
  if (tournament.hasDeal) return { headline: table, notice: [messages.dealMade] };
  if (paid.length === 0) return { headline: table, notice: [messages.entriesClosed] };
  if (tournament.bubble?.stage === "counting")
    return { headline: messages.headCount, notice: [messages.stayInSeats] };

  const nextOut = paid[remaining - 1];
  if (nextOut) {
    const jump = paid.filter(({ place, amount }) => place < remaining && amount > nextOut.amount).pop();
    return {
      headline: table ?? messages.inTheMoney,
      notice: [
        table && messages.inTheMoney,
        jump && showsPayouts && messages.nextJump(formats.money(jump.amount), jump.place),
      ],
    };
  }

  const placesPaid = messages.placesPaid(paid.length);
  const toGo = remaining - paid.length;
  if (toGo > Math.max(LEAST_BUBBLE, paid.length / 10))
    return { headline: table, notice: [messages.entriesClosed, placesPaid] };
  return {
    headline: table ?? messages.bubble,
    notice: [table && messages.bubble, messages.fromTheMoney(toGo), placesPaid],
  };
}

function usualStanding(scene: Scene, showsPayouts: boolean): Standing {
  const {
    tournament,
    moment: { areEntriesOpen, entriesCloseInMs },
    messages,
  } = scene;
  if (tournament.phase === "registration") {
    const paid = paidPlaces(tournament).length;
    const extras = showsPayouts ? tournament.extraPrizes.slice(0, 2) : [];
    return {
      notice: [
        !areEntriesOpen && messages.entriesClosed,
        paid > 1 && messages.placesPaid(paid),
        ...extras.map(({ place, label }) => messages.extraPrize(place, label)),
      ],
    };
  }
  if (!areEntriesOpen) return afterEntries(scene, showsPayouts);
  return {
    notice: [
      entriesCloseInMs === null
        ? messages.entriesOpen
        : messages.entriesCloseIn(formatCountdown(entriesCloseInMs)),
    ],
  };
}

/** Where the tournament stands: entries closing, the bubble, the money, the final table, its round or its day. */
export function standingOf(scene: Scene, showsPayouts = true): Standing {
  return withFormatNews(scene, usualStanding(scene, showsPayouts), showsPayouts);
}

export function bountyLine({ tournament: { bounty }, formats, messages }: Scene): string {
  if (bounty.topEnvelopes.length > 0)
    return messages.topEnvelopes(bounty.topEnvelopes.slice(0, 3).map((amount) => formats.money(amount)));
  if (bounty.largest === 0) return "";
  return (bounty.kind === "progressive" ? messages.largestBounty : messages.bounty)(
    formats.money(bounty.largest),
  );
}
