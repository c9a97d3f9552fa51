import * as z from "zod";
import { idSchema } from "#contract/common.ts";
import { leagueSchema, MAX_SEASONS, seasonSchema } from "#domain/leagues/rules.ts";
import { validate } from "#domain/validation.ts";
import type { Machine } from "#leaf/platform/machine.ts";
import type { LeagueBooks, SeasonRow } from "../../leagues/index.ts";
import type { Tournaments } from "../../tournaments/index.ts";
import type { VenueProfile } from "../../venue/index.ts";
import type { Shareable } from "../shareable.ts";

const contentSchema = z.object({
  league: leagueSchema,
  seasons: z.array(seasonSchema.safeExtend({ id: idSchema })).max(MAX_SEASONS),
});

interface Scope {
  books: LeagueBooks;
  tournaments: Tournaments;
  venue: VenueProfile;
  machine: Machine;
}

/** Its currency, its nights and whether it is archived are each venue's own. */
const configOf = ({ id, name, startsOn, endsOn, rules }: SeasonRow): object => ({
  id,
  name,
  startsOn,
  endsOn,
  rules,
});

export function shareLeagues({ books, tournaments, venue, machine }: Scope): Shareable {
  const { store, scoring, reckoner, adjustments } = books;

  const pack: Shareable["pack"] = (leagueId) => {
    const found = store.findLeague(leagueId);
    if (!found) return undefined;
    const { id, ...league } = found;
    const content = { league, seasons: store.seasonsOf(id).map(configOf) };
    return { name: league.name, currency: null, imageIds: [], content };
  };

  return {
    pack,
    take(taking, sent) {
      const { league, seasons } = validate(contentSchema, sent);
      const { change } = taking;
      const leagueId = taking.put("league", taking.id, (id) => {
        const name = taking.nameAmong(store.leagues(), id, league.name);
        return store.saveLeague(change, { ...league, name, id: id ?? machine.newId() }).id;
      });
      for (const { id: sourceItemId, ...config } of seasons)
        taking.put("season", `${leagueId} ${sourceItemId}`, (id) => {
          const fresh = {
            id: machine.newId(),
            leagueId,
            currency: venue.get().currency,
            archivedGuests: null,
          };
          const before = id ? store.season(id) : fresh;
          // An archived table is frozen. It catches up if it is taken out again.
          return before.archivedGuests ? before.id : store.saveSeason(change, { ...before, ...config }).id;
        });
    },
    stateOf(kind, id) {
      const season = kind === "season" ? store.findSeason(id) : undefined;
      return season ? configOf(season) : pack(id)?.content;
    },
    discard(change, _, id) {
      if (reckoner.of(id).nights.length + adjustments.of(id).length === 0) store.removeSeason(change, id);
    },
    busyWith: (id) =>
      tournaments
        .unfinished()
        .find(
          (night) =>
            night.stage === "playing" &&
            (night.settings.leagueIds.includes(id) ||
              scoring.seasonIdsOf(night.id).some((seasonId) => store.season(seasonId).leagueId === id)),
        )?.name,
  };
}
