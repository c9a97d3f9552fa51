import type { HostingView, SeriesView } from "#contract/series.ts";
import { countingOf, leaderboardPath, qualifyingOf } from "#domain/series/words.ts";
import type { Scope } from "./scope.ts";
import type { Final, Offered } from "./tables.ts";

const MOST_NAMESAKES = 5;

function hostingOf(
  { players, erasure, lobby, finals }: Scope,
  row: Offered,
  final: Final,
): HostingView | null {
  if (!final.finalists) return null;
  const progress = finals.progressOf(row);
  const seats = progress.eventId === null ? null : lobby.invitationals.standingsIn(progress.eventId);
  const finalists = final.finalists.flatMap(({ playerId: finalistId, rank, venueName, isNewcomer }) => {
    const id = seats ? finals.playerOf(row.hosting, finalistId) : finalistId;
    if (!players.has(id)) return [];
    const { id: playerId, name } = players.get(id);
    const isUnmet = isNewcomer && !players.isListed(id) && !erasure.isErased(id);
    const status = seats && (seats.get(playerId) ?? "ended");
    return {
      ...{ playerId, name, rank, venueName, isNewcomer: isUnmet },
      seat: status === "ended" ? ("none" as const) : status,
      namesakes: (isUnmet ? players.named(name).slice(0, MOST_NAMESAKES) : [])
        .map(players.get)
        .map((each) => ({ playerId: each.id, name: each.name, visits: each.visits })),
    };
  });
  return { ...progress, finalists };
}

export function seriesView(scope: Scope, row: Offered): SeriesView {
  const { db, players, nights } = scope;
  const { id, answer, terms } = row;
  const { name, startsOn, endsOn, rules, qualifying, final } = terms;
  const markedPlans = `SELECT id FROM event_plans JOIN series_marks ON target_id = id WHERE series_id = ? AND is_marked`;
  return {
    ...{ id, name, startsOn, endsOn, answer, formula: rules.formula, path: leaderboardPath(id) },
    rules: `${countingOf(rules)} ${qualifyingOf(qualifying)}`,
    qualifiers: answer === "accepted" ? nights.of(row).filter(({ isMarked }) => isMarked).length : 0,
    planIds: db.$client.prepare(markedPlans).pluck().all(id) as string[],
    final: final && {
      ...{ venueName: final.venueName, date: final.date, time: final.time },
      own: final.own
        .filter(({ playerId }) => players.has(playerId))
        .map((each) => ({ ...each, name: players.nameOf(each.playerId) })),
      hosting: hostingOf(scope, row, final),
    },
  };
}
