<script lang="ts">
  import Coins from "@lucide/svelte/icons/coins";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice, sheets } from "#web/ui/index.ts";
  import ColorUpSheet from "./ColorUpSheet.svelte";
  import { theChips } from "./words.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const value = $derived(tournament.floor.colorUpDue);
</script>

{#if value !== null}
  <Notice tone="break" icon={Coins} title="It is time for {theChips(value)} to go">
    {#snippet actions()}
      {#if tournament.canRun}
        <Button kind="primary" tone="break" onclick={() => sheets.open(ColorUpSheet, { tournament, value })}>
          Colour up {theChips(value)}
        </Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
