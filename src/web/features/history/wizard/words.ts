import type { ImportCounts, ImportedItem } from "#contract/history.ts";
import { counted, listed } from "#domain/words.ts";
import { formatDate, formatMoney } from "#web/platform/index.ts";

export function countsInWords({ nights, newPlayers, seasons, templates }: ImportCounts): string {
  const parts = [
    nights > 0 && counted(nights, "night"),
    newPlayers > 0 && counted(newPlayers, "new player"),
    seasons > 0 && counted(seasons, "season"),
    templates > 0 && counted(templates, "template"),
  ].filter((part) => part !== false);
  return listed(parts) || "No new nights or players";
}

export function nightInWords({
  state,
  startedAt,
  players,
  prizePool,
  currency,
}: NonNullable<ImportedItem["night"]>): string {
  const progress = { notStarted: "never started", unfinished: "unfinished", finished: "" }[state];
  return [
    startedAt && formatDate(startedAt),
    counted(players, "player"),
    formatMoney(prizePool, currency),
    progress,
  ]
    .filter(Boolean)
    .join(" · ");
}
