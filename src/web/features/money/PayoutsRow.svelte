<script lang="ts">
  import Banknote from "@lucide/svelte/icons/banknote";
  import Handshake from "@lucide/svelte/icons/handshake";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, ListRow } from "#web/ui/index.ts";
  import { canDeal } from "./field.ts";
  import { canPublish, publish } from "./publish.ts";

  /** What the money needs next, for the Overview. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const { payouts, remaining, hasDeal } = $derived(tournament.view);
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
{#if hasDeal || mayDeal}<ListRow
    icon={Handshake}
    title={hasDeal ? "A deal stands" : "Make a deal"}
    href="/financials/deal"
  />{/if}
