import type { CareerNight, Placing } from "#contract/core/careers.ts";
import type { PersonView } from "#contract/core/people.ts";
import type { BankrollView, StatisticsView } from "#contract/profiles.ts";
import { publicNameOf } from "#domain/players/public-name.ts";
import type { Tx } from "../../../platform/storage/database.ts";
import { historyOf, recordOver, standingsOf, venuesOf } from "../career.ts";
import type { Scope } from "../scope.ts";

const MOST_LISTED = 50;

/** All that a public page is made from. What is switched off never gets this far. */
export interface Shown {
  name: string | null;
  photoPath: string | null;
  statistics: Omit<StatisticsView, "money"> | null;
  money: Pick<BankrollView, "currency" | "spent" | "won" | "net">[];
  standings: Placing[];
  history: (Pick<CareerNight, "name" | "venueName" | "at" | "place" | "fieldSize"> & {
    money: Pick<CareerNight, "net" | "currency"> | null;
  })[];
}

export async function shownOf(scope: Scope, tx: Tx, person: PersonView, pageId: string): Promise<Shown> {
  const { visibility: shows } = person;
  const venues = await venuesOf(tx, person.id);
  const history = await historyOf(tx, venues);
  const { money, ...statistics } = recordOver(history);
  const standings = shows.standings ? await standingsOf(scope, tx, person.id, venues) : [];
  return {
    name: shows.name ? publicNameOf(person) : null,
    photoPath: shows.photo && person.photoId !== null ? `/api/v1/pages/${pageId}/photo` : null,
    statistics: shows.statistics ? statistics : null,
    money: shows.money ? money.map(({ currency, spent, won, net }) => ({ currency, spent, won, net })) : [],
    standings: standings.filter(({ isPublic, rank }) => isPublic && rank !== null).slice(0, MOST_LISTED),
    history: (shows.history ? history.slice(0, MOST_LISTED) : []).map((night) => {
      const { name, venueName, at, place, fieldSize, net, currency } = night;
      return { name, venueName, at, place, fieldSize, money: shows.money ? { net, currency } : null };
    }),
  };
}
