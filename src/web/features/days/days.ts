import type { PublicTournament } from "#contract/tournaments.ts";
import { counted } from "#domain/words.ts";
import { formatNumber } from "#web/platform/index.ts";

export type Days = NonNullable<PublicTournament["format"]["days"]>;
export type Day = Days["items"][number];

export const today = ({ items, current }: Days): Day => items[current] as Day;

/** The day that the next step would open or draw. */
export const nextLabel = ({ items, current }: Days): string => items[current + 1]?.label ?? "";

/** The closed days whose bags make the stacks of those who are still in. */
export function daysCarried({ items, current }: Days): Day[] {
  const bagged = items.slice(0, current + 1).filter(({ state, bags }) => state === "closed" && bags > 0);
  return bagged.every(({ isFlight }) => isFlight) ? bagged : bagged.slice(-1);
}

export const forwardRules: Record<Days["stackForward"], string> = {
  best: "The best stack goes forward.",
  first: "Only the first bag counts.",
  sum: "The stacks are added together.",
};

/** "Stops after level 12, or with 47 left", or nothing where only the director stops it. */
export function stopRule({ stopsAfterLevel, stopsAtPlayers }: Days): string | undefined {
  const when = [
    stopsAfterLevel && `after level ${stopsAfterLevel}`,
    stopsAtPlayers && `with ${formatNumber(stopsAtPlayers)} left`,
  ].filter(Boolean);
  return when.length > 0 ? `Stops ${when.join(", or ")}` : undefined;
}

export function daySummary({ isFlight, state, entries, bags, stopLevel }: Day): string | undefined {
  if (state === "toCome") return undefined;
  return [
    isFlight ? counted(entries, "entry", "entries") : counted(entries, "player"),
    stopLevel !== null && counted(bags, "bag"),
    stopLevel !== null && `to\u00a0level\u00a0${stopLevel}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
