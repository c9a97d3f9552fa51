import type { ScreenRecord } from "#contract/screens.ts";
import { api, formatTime } from "#web/platform/index.ts";

export async function endOverride(screenIds: string[]): Promise<void> {
  await api.call("POST /screens/override", { body: { screenIds, view: null } });
}

export const untilWords = ({ until }: NonNullable<ScreenRecord["override"]>): string =>
  until === null ? "Until you end it" : `Until ${formatTime(until)}`;
