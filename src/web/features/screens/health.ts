import type { Health } from "#contract/screen-reports.ts";
import type { ScreenRecord } from "#contract/screens.ts";
import { formatDateTime, formatNumber, formatSpan, formatTime, live } from "#web/platform/index.ts";

const UNNOTICED_MS = 1000;
const HALF_A_DAY_MS = 12 * 3_600_000;

export const isOffline = ({ link }: ScreenRecord): boolean => link === "offline";

/** A screen that is not to play sound loses nothing by being blocked. */
export const isMuted = (screen: ScreenRecord): boolean =>
  !isOffline(screen) && screen.settings.playsSound && screen.health?.isSoundBlocked === true;

export const maySleep = (screen: ScreenRecord): boolean =>
  !isOffline(screen) && screen.health?.maySleep === true;

/** What it was told to put in place of its slides. A lock outranks that. */
export const overrideOn = ({ override, settings }: ScreenRecord): ScreenRecord["override"] =>
  settings.lock === null ? override : null;

export const resolutionOf = ({ width, height }: Health): string => `${width} × ${height}`;

export function offlineWords({ offlineSince }: ScreenRecord): string {
  if (offlineSince === null) return "Not heard since Felt started";
  const isRecent = live.wallNowMs() - Date.parse(offlineSince) < HALF_A_DAY_MS;
  return `Last heard ${(isRecent ? formatTime : formatDateTime)(offlineSince)}`;
}

export function offsetWords({ clockOffsetMs }: Health): string {
  const sizeMs = Math.abs(clockOffsetMs);
  const size =
    sizeMs < 60_000
      ? `${formatNumber(sizeMs / 1000, { maximumFractionDigits: 0 })} s`
      : sizeMs < 4 * HALF_A_DAY_MS
        ? formatSpan(sizeMs)
        : `${formatNumber(Math.round(sizeMs / (2 * HALF_A_DAY_MS)))} days`;
  return sizeMs < UNNOTICED_MS ? "on time" : `${size} ${clockOffsetMs > 0 ? "ahead" : "behind"}`;
}
