<script lang="ts">
  import Mail from "@lucide/svelte/icons/mail";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice, sheets } from "#web/ui/index.ts";
  import DrawSheet from "./DrawSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const due = $derived(tournament.floor.money.envelopesDue);
</script>

{#if due > 0 && tournament.isPlaying}
  <Notice tone="break" icon={Mail} title="{counted(due, 'mystery bounty', 'mystery bounties')} to draw">
    {#snippet actions()}
      {#if tournament.canSell}
        <Button kind="primary" tone="break" onclick={() => sheets.open(DrawSheet, { tournament })}>
          Draw
        </Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
