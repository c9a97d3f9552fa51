import ical, { escape, ICalEventStatus, ICalEventTransparency, type ICalEventData } from "ical-generator";
import type { VenueView } from "#contract/venue.ts";
import type { Listing } from "#domain/lobby/listing.ts";
import { moneyFormatter } from "#domain/money/currency.ts";
import { formatNames } from "#domain/tournament/formats/settings.ts";
import type { Download } from "#leaf/platform/http/files.ts";
import type { EventRow } from "./tables.ts";

/** Nobody knows when a tournament will end, and a calendar draws an event with no end as a sliver. */
const LENGTH_MS = 4 * 3_600_000;
const REFRESH_SECONDS = 3600;

/** It leaves out the seats left, which change faster than any calendar asks. */
function describe(listing: Listing, locale: string): string {
  const { gameType, format, bountyKind, buyIn, guarantee, maxPlayers, notes } = listing;
  const money = moneyFormatter(listing.currency, locale);
  return [
    [gameType, format !== "regular" && formatNames[format], bountyKind !== "none" && `${bountyKind} bounty`]
      .filter(Boolean)
      .join(", "),
    `${buyIn.amount > 0 ? money(buyIn.amount) : "Free"} for ${buyIn.chips.toLocaleString(locale)} chips`,
    guarantee > 0 && `${money(guarantee)} guaranteed`,
    maxPlayers !== null && `${maxPlayers} seats`,
    notes,
  ]
    .filter(Boolean)
    .join("\n");
}

function entryOf({ id, listing, sequence, revisedAtMs }: EventRow, venue: VenueView): ICalEventData[] {
  if (listing.startsAt === null) return [];
  const startMs = Date.parse(listing.startsAt);
  return [
    {
      ...{ id, sequence, stamp: new Date(revisedAtMs) },
      ...{ start: new Date(startMs), end: new Date(startMs + LENGTH_MS) },
      summary: listing.name,
      description: describe(listing, venue.locale),
      location: venue.name,
      status: listing.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      // Subscribing to a venue's week must not show anyone as busy.
      transparency: ICalEventTransparency.TRANSPARENT,
    },
  ];
}

/** Each date is an event of its own in UTC, with no RRULE, so no reader needs the venue's clock changes. */
export function calendarOf(events: readonly EventRow[], venue: VenueView, isFeed: boolean): Download {
  const calendar = ical({
    prodId: { company: "Felt", product: "Lobby", language: "EN" },
    // The library escapes every text but this one.
    ...(isFeed && { name: escape(venue.name, false), ttl: REFRESH_SECONDS }),
    events: events.flatMap((event) => entryOf(event, venue)),
  });
  // RFC 5545 ends the last line too.
  return { bytes: `${calendar.toString().trimEnd()}\r\n`, contentType: "text/calendar; charset=utf-8" };
}
