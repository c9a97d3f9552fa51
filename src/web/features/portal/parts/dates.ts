import { language, venue } from "#web/features/play/index.ts";

/** With its year, since a player's record goes back for years. */
export function dayOf(at: string): string {
  return new Date(at).toLocaleDateString(language.locale, {
    dateStyle: "medium",
    timeZone: venue.current?.timeZone,
  });
}
