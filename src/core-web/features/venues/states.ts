import type { CoreVenueView, VenueState } from "#contract/core/venues.ts";
import { formatAgo, formatNumber } from "#core-web/platform/index.ts";
import { inWords, listed } from "#domain/words.ts";
import type { Tone } from "#web/ui/index.ts";

export const states: Record<VenueState, { label: string; tone: Tone }> = {
  inStep: { label: "In step", tone: "success" },
  behind: { label: "Behind", tone: "warning" },
  silent: { label: "Silent", tone: "warning" },
  trouble: { label: "In trouble", tone: "danger" },
  resting: { label: "Resting", tone: "neutral" },
  invited: { label: "Not enrolled", tone: "info" },
  revoked: { label: "No keys", tone: "neutral" },
};

export const many = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

/** As on the venue's own Health page. */
export function checkName(id: string): string {
  const name = id === "faults" ? "errors" : inWords(id);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export const faultsOf = ({ report }: CoreVenueView): string[] =>
  report?.checks.filter(({ state }) => state === "fault").map(({ id }) => checkName(id)) ?? [];

/** The one thing worth knowing of a venue in that state. */
export function gistOf(venue: CoreVenueView): string {
  const { state, behind, lastSeenAt, createdAt, report } = venue;
  const faults = faultsOf(venue);
  if (state === "invited") return `Added ${formatAgo(createdAt)}`;
  if (state === "trouble")
    return faults.length > 0
      ? `Fault: ${listed(faults)}`
      : venue.isHosted
        ? "Its host cannot open it, or Core needs an upgrade"
        : "Core needs an upgrade to read it";
  if (state === "behind") return `${many(behind, "event")} behind`;
  if (state === "inStep" && report?.running) return `${many(report.running, "tournament")} under way`;
  return lastSeenAt ? `Last heard ${formatAgo(lastSeenAt)}` : "Never heard from";
}
