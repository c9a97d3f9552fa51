import type { FinalView, ListedSeries } from "#contract/core/series.ts";
import { formatDate } from "#core-web/platform/index.ts";
import { counted } from "#domain/words.ts";

export const dayOf = (date: string): string => formatDate(date, "UTC");

export const spanOf = ({ startsOn, endsOn }: Pick<ListedSeries, "startsOn" | "endsOn">): string =>
  `${dayOf(startsOn)} to ${dayOf(endsOn)}`;

export const detailOf = (series: ListedSeries): string =>
  `${spanOf(series)} · ${counted(series.venues, "venue")}${series.invited > 0 ? `, ${series.invited} invited` : ""}`;

export const whereAndWhen = ({ venueName, date, time }: FinalView): string =>
  `${venueName}, ${dayOf(date)} at ${time}`;
