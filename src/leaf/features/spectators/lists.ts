import type { PublicMove, PublicPlayers, PublicRanking, PublicSeat } from "#contract/spectators.ts";
import { groupBy } from "#domain/lists.ts";
import { isIn } from "#domain/tournament/entries/census.ts";
import { findEntry } from "#domain/tournament/entries/field.ts";
import { countsIn } from "#domain/tournament/formats/flights/days.ts";
import { rulesOf } from "#domain/tournament/formats/rules.ts";
import { results } from "#domain/tournament/payouts/results.ts";
import { seatChanges } from "#domain/tournament/seating/pending.ts";
import { findTable, games, type SeatedTable } from "#domain/tournament/seating/tables.ts";
import type { Entry, Tournament } from "#domain/tournament/state.ts";
import { alphabet } from "#leaf/platform/alphabet.ts";
import { instant } from "#leaf/platform/index.ts";

/** Each list is made when first asked for, and then shared by every phone. */
export interface Lists {
  seatsByTable: () => PublicSeat[];
  seatsByName: () => PublicSeat[];
  rankings: () => PublicRanking[];
  moves: () => PublicMove[];
  finalTable: () => PublicPlayers["finalTable"];
}

function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Hidden names go last, so that their place in a list says nothing of them. */
function byName(a: { name: string | null }, b: { name: string | null }): number {
  return Number(a.name === null) - Number(b.name === null) || alphabet.compare(a.name ?? "", b.name ?? "");
}

export function listsOf(
  tournament: Tournament,
  nowMs: number,
  publicNameOf: (playerId: string) => string | null,
): Lists {
  // A counts-only night has stand-ins, whose names and seats mean nothing.
  const isNamed = !tournament.settings.isCountsOnly;
  const entryOf = (id: string): Entry => findEntry(tournament, id);
  const tables = once(() => (isNamed && !tournament.outcome ? games(tournament) : []));

  const latestCount = once(() => countsIn(tournament));

  function countOf(entry: Entry): PublicSeat["count"] {
    const count = isIn(entry) ? latestCount()(entry) : null;
    return count && { stack: count.stack, at: instant(count.atMs) };
  }

  function seatsAt({ table, players }: SeatedTable): PublicSeat[] {
    return [...players]
      .sort(([a], [b]) => a - b)
      .map(([seat, entryId]) => {
        const entry = entryOf(entryId);
        return { name: publicNameOf(entry.playerId), tableName: table.name, seat, count: countOf(entry) };
      });
  }

  const seatsByTable = once(() =>
    tables()
      .toSorted((a, b) => alphabet.compare(a.table.name, b.table.name))
      .flatMap(seatsAt),
  );

  function rankings(): PublicRanking[] {
    return (isNamed ? results(tournament, nowMs) : [])
      .map(({ playerId, entryId, place, prize, knockouts }) => ({
        ...{ place, name: publicNameOf(playerId), prize, knockouts },
        // A winner never busts, and an old count would stand where their prize belongs.
        count: place === null ? countOf(entryOf(entryId)) : null,
      }))
      .sort(
        (a, b) =>
          (a.place ?? 0) - (b.place ?? 0) || (b.count?.stack ?? 0) - (a.count?.stack ?? 0) || byName(a, b),
      );
  }

  function moves(): PublicMove[] {
    const actions = groupBy(isNamed ? seatChanges(tournament) : [], ({ actionId }) => actionId);
    // A draw's moves come shuffled, and each player is looking for their own.
    return [...actions.values()].flatMap((some) =>
      some
        .map(({ entryId, from, to }) => ({
          name: publicNameOf(entryOf(entryId).playerId),
          fromTableName: findTable(tournament, from.tableId).name,
          fromSeat: from.number,
          toTableName: findTable(tournament, to.tableId).name,
          toSeat: to.number,
        }))
        .sort(byName),
    );
  }

  return {
    seatsByTable,
    seatsByName: once(() =>
      seatsByTable()
        .filter(({ name }) => name !== null)
        .sort(byName),
    ),
    rankings: once(rankings),
    moves: once(moves),
    finalTable: once(() => {
      const [only, another] = tables();
      if (!only || another || !rulesOf(tournament).isOneGame(tournament)) return null;
      const { name, seats, button } = only.table;
      return { name, seats, button, players: seatsAt(only) };
    }),
  };
}
