import { useMemo } from "preact/hooks";
import { createFormats } from "#client/formats.ts";
import type { VenueView } from "#contract/venue.ts";
import { useStore } from "./hooks.ts";
import type { Backdrop, Show } from "./views/scene.ts";
import { useWords } from "./words.ts";

/** A tournament has a currency and a time zone of its own. */
export function useBackdrop(
  show: Show,
  { timeZone, currency }: Pick<VenueView, "timeZone" | "currency">,
): Backdrop {
  const { live, venue, settings } = show;
  const link = useStore(live.link);
  const formats = useMemo(
    () => createFormats(venue.locale, timeZone, currency),
    [venue.locale, timeZone, currency.code, currency.exponent],
  );
  const { messages } = useWords(settings.language ?? venue.locale);
  return { ...show, link, formats, messages, nowMs: live.serverNowMs(), wallMs: live.wallNowMs() };
}
