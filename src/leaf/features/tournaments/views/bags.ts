import type { BagView, TallyView } from "#contract/formats.ts";
import { groupBy } from "#domain/lists.ts";
import { tallyOf } from "#domain/tournament/formats/flights/bags.ts";
import { flightCount, labelOf } from "#domain/tournament/formats/flights/days.ts";
import type { Entry, Tournament } from "#domain/tournament/state.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import type { Players } from "../../players/index.ts";

/** In the order that the floor walks the room; once the day is closed, by name. */
export function bagsOf(
  tournament: Tournament,
  index: number,
  players: Players,
): { bags: BagView[]; tally: TallyView } {
  const { days, entries, tables } = tournament;
  const entryById = new Map(entries.map((entry) => [entry.id, entry]));
  const tableNames = new Map(tables.map(({ id, name }) => [id, name]));
  const flights = index < flightCount(tournament) ? days.slice(0, flightCount(tournament)) : [];
  const elsewhere = groupBy(
    flights.flatMap(({ bags }, at) =>
      Object.entries(at === index ? {} : bags).map(([entryId, stack]) => ({
        entryId,
        stack,
        day: labelOf(tournament, at),
      })),
    ),
    ({ entryId }) => entryById.get(entryId)?.playerId,
  );
  const { bags, ...sums } = tallyOf(tournament, index);
  const views = bags.map((bag) => {
    const { playerId, seat: sitting } = entryById.get(bag.entryId) as Entry;
    const seat = days[index]?.close ? null : sitting;
    return {
      ...bag,
      playerId: players.keptIdOf(playerId),
      name: players.nameOf(playerId),
      tableName: seat && (tableNames.get(seat.tableId) ?? null),
      seat: seat?.number ?? null,
      otherBags: (elsewhere.get(playerId) ?? []).map(({ day, stack }) => ({ day, stack })),
    };
  });
  return {
    bags: views.sort(
      (a, b) =>
        alphabet.compare(a.tableName ?? "", b.tableName ?? "") ||
        (a.seat ?? 0) - (b.seat ?? 0) ||
        alphabet.compare(a.name, b.name),
    ),
    tally: { ...sums, players: bags.length, flagged: bags.filter(({ flag }) => flag).length },
  };
}
