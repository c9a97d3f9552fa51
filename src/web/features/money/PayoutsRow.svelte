<script lang="ts">
  import Banknote from "@lucide/svelte/icons/banknote";
  import HandCoins from "@lucide/svelte/icons/hand-coins";
  import Handshake from "@lucide/svelte/icons/handshake";
  import LifeBuoy from "@lucide/svelte/icons/life-buoy";
  import { counted, ordinal } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, ListRow, sheets } from "#web/ui/index.ts";
  import { canDeal, canOfferSaver } from "./field.ts";
  import { canPublish, publish } from "./publish.ts";
  import SaverSheet from "./SaverSheet.svelte";

  /** What the money needs next, for the Overview. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const { payouts, remaining, hasDeal } = $derived(tournament.view);
  const { owedToPlayers } = $derived(tournament.floor.money);
  const outline = $derived.by(() => {
    const { seats = 0, remainder = 0 } = tournament.view.format.satellite ?? {};
    if (seats > 0)
      return `${counted(seats, "seat")}${remainder > 0 ? ` and ${tournament.money(remainder)}` : ""}`;
    const top = payouts.slice(0, 4).map(({ amount }) => tournament.money(amount));
    return `${top.join(" · ")}${payouts.length > 4 ? " …" : ""}`;
  });
  const mayDeal = $derived(
    tournament.canRun && canDeal(tournament) && remaining <= Math.min(10, payouts.length + 1),
  );
</script>

{#if canPublish(tournament) && !hasDeal}
  <ListRow icon={Banknote} title="Payouts are a draft" detail={outline}>
    <Button label="Publish the payouts" onclick={() => publish(tournament)}>Publish</Button>
  </ListRow>
{/if}
{#if canOfferSaver(tournament)}
  <ListRow
    icon={LifeBuoy}
    title="Offer a saver"
    detail="This is the bubble: {ordinal(remaining)} gets nothing"
    onclick={() => sheets.open(SaverSheet, { tournament })}
  />
{/if}
{#if tournament.isPlaying && owedToPlayers > 0 && can("cashier")}
  <ListRow
    icon={HandCoins}
    title="{tournament.money(owedToPlayers)} to pay out"
    href="/financials?show=tabs"
  />
{/if}
{#if hasDeal || mayDeal}<ListRow
    icon={Handshake}
    title={hasDeal ? "A deal stands" : "Make a deal"}
    href="/financials/deal"
  />{/if}
