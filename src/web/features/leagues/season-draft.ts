import type { SeasonView } from "#contract/leagues.ts";
import { nightDateOf } from "#domain/history/dates.ts";
import { live, venue } from "#web/platform/index.ts";

export type SeasonDraft = Pick<SeasonView, "name" | "startsOn" | "endsOn">;

export const today = (): string => nightDateOf(live.wallNowMs(), venue.current.timeZone);

export function newSeason(): SeasonDraft {
  return { name: today().slice(0, 4), startsOn: today(), endsOn: null };
}
