import { goto } from "$app/navigation";
import type { PlayerView } from "#contract/players.ts";
import { current } from "#web/features/tournament/index.ts";
import { sheets, toast } from "#web/ui/index.ts";
import BuyInSheet from "../BuyInSheet.svelte";

/** Opens the buy-in for a card's holder, or their profile when there is nothing to buy in to. */
export async function checkIn(holder: PlayerView, { leavesPage = false } = {}): Promise<void> {
  const { tournament } = current;
  if (!tournament?.canSell) {
    toast.info("No tournament is open to buy in to");
    return goto(`/directory/${holder.id}`, { replaceState: leavesPage });
  }
  // Going to a page closes every sheet, so that comes first.
  if (leavesPage) await goto("/", { replaceState: true });
  sheets.open(BuyInSheet, { tournament, holder });
}
