import { refuse } from "../../../refusal.ts";
import { counted } from "../../../words.ts";
import { readClock } from "../../clock/reading.ts";
import { stillIn } from "../../entries/field.ts";
import { requireEnoughPlayers, requireUnfinished } from "../../lifecycle/stage.ts";
import type { Context, Layout, Tournament } from "../../state.ts";
import { freshClock, seatGroups } from "../restarts/draw.ts";
import { roundDraw, type RoundEvent } from "./events.ts";
import { isFinalRound, matchesInPlay, roundFormatOf, tablesPlaying } from "./progress.ts";

function winnersInOrder(tournament: Tournament): string[] {
  const [drawn, playing] = [tournament.rounds.length, tablesPlaying(tournament)];
  const blockedBy = tournament.restarts.at(-1)?.actionId;
  if (isFinalRound(tournament)) refuse("final_drawn", "The final has already been drawn.", { blockedBy });
  if (playing > 0) {
    const sentence = `Round ${drawn} has ${counted(playing, "table")} still playing. Record each winner first.`;
    refuse("round_not_over", sentence);
  }
  return matchesInPlay(tournament).flatMap(({ left }) => left);
}

/** The first draw closes entries. After it, each round starts from the first level, with fresh stacks. */
export function drawRound(tournament: Tournament, _: object, context: Context): RoundEvent[] {
  requireUnfinished(tournament);
  const format = roundFormatOf(tournament) ?? refuse("no_rounds", "This tournament is not played in rounds.");
  const { settings, rounds, chipsInPlay, undoneDraws } = tournament;
  const isFirst = rounds.length === 0;
  const field = isFirst ? stillIn(tournament).map(({ id }) => id) : winnersInOrder(tournament);
  if (isFirst) requireEnoughPlayers(tournament, field.length);

  const groups = format.pair(field, format.plan(field.length, settings, isFirst), isFirst, context.random);
  const games = groups.filter((group) => group.length > 1);
  const { tables, seats } = seatGroups(tournament, games, format.seatsPerTable(settings), context);
  const clockBefore = readClock(tournament, context.nowMs);
  const number = rounds.length + 1;
  return [
    {
      type: "roundDrawn",
      actionId: context.actionId,
      number,
      matches: groups.map((entryIds) => ({
        tableId: seats.get(entryIds[0] ?? "")?.tableId ?? null,
        entryIds,
      })),
      earlierDraws: undoneDraws.filter((draw) => draw === roundDraw(number)).length,
      layout: {
        stage: tournament.stage as Layout["stage"],
        registration: "closed",
        clock: freshClock(tournament, clockBefore),
        tables,
        places: field.map((id) => {
          const seat = seats.get(id) ?? null;
          return { id, status: seat ? "active" : "unseated", seat, count: null };
        }),
      },
      clockBefore,
      chipChange: isFirst ? 0 : field.length * settings.buyIn.chips - chipsInPlay,
    },
  ];
}
