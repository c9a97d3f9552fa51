import type { EntryView } from "#contract/entries.ts";
import { undoAction } from "#web/features/activity/index.ts";
import { seatText } from "#web/features/seating/index.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { api, formatNumber } from "#web/platform/index.ts";
import { toast } from "#web/ui/index.ts";
import { offeringOverride } from "./override.ts";
import type { Tender } from "./tender.ts";

export type TopUpKind = "rebuy" | "addOn";

export const topUpLabels: Record<TopUpKind, string> = { rebuy: "Rebuy", addOn: "Add-on" };

export function hasLeft({ settings }: OpenTournament, entry: EntryView, kind: TopUpKind): boolean {
  return (kind === "rebuy" ? entry.rebuys : entry.addOns) < (settings[kind].max ?? Infinity);
}

/** A player who is still in keeps their bounty, and buys no second one. */
export function priceFor({ settings }: OpenTournament, entry: EntryView, kind: TopUpKind): number {
  return settings[kind].amount - (entry.seat ? settings[kind].bounty : 0);
}

export function needsStack({ settings }: OpenTournament, entry: EntryView): boolean {
  return entry.seat !== null && (settings.rebuy.maxStack ?? 0) > 0;
}

/** Why the house would refuse this player, whether or not the window is open. */
export function limitOn(tournament: OpenTournament, entry: EntryView, kind: TopUpKind): string | undefined {
  if (!hasLeft(tournament, entry, kind)) return "None left";
  const isTooSoon = kind === "rebuy" && entry.seat !== null && tournament.settings.rebuy.maxStack === 0;
  return isTooSoon ? "Only on busting" : undefined;
}

export interface TopUp {
  kind: TopUpKind;
  entry: EntryView;
  tender: Tender;
  stack?: number;
}

export function sellTopUp(
  tournament: OpenTournament,
  { kind, entry, tender, stack }: TopUp,
  onsold: () => void,
): Promise<void> {
  const { id } = tournament;
  return offeringOverride(async (override) => {
    const body = { entryId: entry.id, tender, override };
    const sold = await (kind === "rebuy"
      ? api.call("POST /tournaments/{id}/rebuys", { id, body: { ...body, stack } })
      : api.call("POST /tournaments/{id}/add-ons", { id, body }));
    const what = `${sold.name} ${kind === "rebuy" ? "rebuys" : "adds on"}: ${formatNumber(sold.chips)} chips`;
    toast.success(entry.seat ? what : `${what}. ${seatText(sold)}`, undoAction(tournament, sold.actionId));
    onsold();
  });
}
