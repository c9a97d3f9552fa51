import type { SeriesView } from "#contract/series.ts";
import { formatDate } from "#web/platform/index.ts";

export const dayOf = (date: string): string => formatDate(date, "UTC");

export const spanOf = ({ startsOn, endsOn }: SeriesView): string => `${dayOf(startsOn)} to ${dayOf(endsOn)}`;

export const isFinalOffered = ({ answer, final }: SeriesView): boolean =>
  answer === "accepted" && final?.hosting?.state === "offered";
