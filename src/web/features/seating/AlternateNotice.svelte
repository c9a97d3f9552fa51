<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { openTable } from "./moves.ts";
  import SeatAlternateButton from "./SeatAlternateButton.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { nextAlternate } = $derived(tournament.floor.balance);
  const { alternates } = $derived(tournament.view);
</script>

{#if nextAlternate}
  <Notice icon={Hourglass} title="A seat is free for {nextAlternate.name}">
    First of {counted(alternates, "alternate")}.
    {#snippet actions()}
      <Button href="/floor?show=alternates">Queue</Button>
      {#if tournament.canRun}<SeatAlternateButton {tournament} alternate={nextAlternate} />{/if}
    {/snippet}
  </Notice>
{:else if alternates > 0 && !tournament.isOver}
  <Notice icon={Hourglass} title="{counted(alternates, 'alternate')} waiting">
    Every seat is taken.
    {#snippet actions()}
      <Button href="/floor?show=alternates">Queue</Button>
      {#if tournament.canRun}<Button onclick={() => openTable(tournament)}>Open a table</Button>{/if}
    {/snippet}
  </Notice>
{/if}
