<script lang="ts">
  import HandCoins from "@lucide/svelte/icons/hand-coins";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, sheets } from "#web/ui/index.ts";
  import SalesSheet from "./SalesSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { isCountsOnly, uniquePlayers } = $derived(tournament.view);
</script>

{#if tournament.canRun && !isCountsOnly && uniquePlayers > 0}
  <Button
    kind="ghost"
    icon={HandCoins}
    label="Refund a sale"
    onclick={() => sheets.open(SalesSheet, { tournament })}
  >
    Refund
  </Button>
{/if}
