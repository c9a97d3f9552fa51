<script lang="ts">
  import Banknote from "@lucide/svelte/icons/banknote";
  import Handshake from "@lucide/svelte/icons/handshake";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, ListRow } from "#web/ui/index.ts";
  import { canPublish, publish } from "./publish.ts";

  /** What the money needs next, for the Overview. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const { payouts, remaining, hasDeal, registration, rebuys } = $derived(tournament.view);
  const top = $derived(payouts.slice(0, 4).map(({ amount }) => tournament.money(amount)));
  const mayDeal = $derived(
    tournament.canRun &&
      tournament.isPlaying &&
      !registration.isOpen &&
      !rebuys.isOpen &&
      remaining > 1 &&
      remaining <= Math.min(10, payouts.length + 1),
  );
</script>

{#if canPublish(tournament) && !hasDeal}
  <ListRow
    icon={Banknote}
    title="Payouts are a draft"
    detail="{top.join(' · ')}{payouts.length > 4 ? ' …' : ''}"
  >
    <Button label="Publish the payouts" onclick={() => publish(tournament)}>Publish</Button>
  </ListRow>
{/if}
{#if hasDeal || mayDeal}<ListRow
    icon={Handshake}
    title={hasDeal ? "A deal stands" : "Make a deal"}
    href="/financials/deal"
  />{/if}
