import CirclePlus from "@lucide/svelte/icons/circle-plus";
import Repeat from "@lucide/svelte/icons/repeat";
import UserPlus from "@lucide/svelte/icons/user-plus";
import type { EntryView } from "#contract/entries.ts";
import type { OpenTournament } from "#web/features/tournament/index.ts";
import { can } from "#web/platform/index.ts";
import { sheets, type Action } from "#web/ui/index.ts";
import AddOnSheet from "./AddOnSheet.svelte";
import BuyInSheet from "./BuyInSheet.svelte";
import { areFlightsOver, entriesByFlight, isDayClosed, whyNoEntry, whyStopped } from "./format.ts";
import RebuySheet from "./RebuySheet.svelte";
import { limitOn, topUpLabels } from "./top-ups.ts";
import TopUpSheet from "./TopUpSheet.svelte";

const icons = { rebuy: Repeat, addOn: CirclePlus };

/** What the desk can sell now. */
export function deskActions(tournament: OpenTournament): Action[] {
  if (!tournament.canSell || isDayClosed(tournament)) return [];
  const { registration, rebuys, addOns, format } = tournament.view;
  const takesEntries =
    registration.isOpen &&
    !whyNoEntry(tournament) &&
    (tournament.isPlaying || format.sitAndGo?.seatsLeft !== 0);
  const offers = [
    { isOpen: takesEntries, label: "Buy in", icon: UserPlus, tone: "success", sheet: BuyInSheet },
    { isOpen: rebuys.isOpen, label: topUpLabels.rebuy, icon: icons.rebuy, tone: "info", sheet: RebuySheet },
    { isOpen: addOns.isOpen, label: topUpLabels.addOn, icon: icons.addOn, tone: "break", sheet: AddOnSheet },
  ] as const;
  return offers
    .filter(({ isOpen }) => isOpen)
    .map(({ label, icon, tone, sheet }) => ({
      label,
      icon,
      tone,
      run: () => sheets.open(sheet, { tournament }),
    }));
}

/** What one player can be sold. An admin is also offered what would take an override. */
export function topUpActions(tournament: OpenTournament, entry: EntryView): Action[] {
  const { canSell, isPlaying, view } = tournament;
  if (!canSell || view.hasDeal || isDayClosed(tournament)) return [];
  const isOfThisFlight =
    !areFlightsOver(tournament) && !entriesByFlight(tournament).earlier.some(({ id }) => id === entry.id);
  const offers = [
    {
      kind: "rebuy",
      ...view.rebuys,
      isPossible: isPlaying && !whyStopped(tournament) && isOfThisFlight && entry.status !== "alternate",
    },
    { kind: "addOn", ...view.addOns, isPossible: entry.seat !== null },
  ] as const;
  return offers
    .filter(({ isOffered, isPossible }) => isOffered && isPossible)
    .filter(({ kind, isOpen }) => can("admin") || (isOpen && !limitOn(tournament, entry, kind)))
    .map(({ kind }) => ({
      label: topUpLabels[kind],
      icon: icons[kind],
      run: () => sheets.open(TopUpSheet, { tournament, entry, kind }),
    }));
}
