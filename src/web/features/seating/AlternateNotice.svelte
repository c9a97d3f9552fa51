<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import AlternateNames from "./AlternateNames.svelte";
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
      <!-- First, or on a phone the bust's Undo would lie over it. -->
      {#if tournament.canRun}<SeatAlternateButton {tournament} alternate={nextAlternate} />{/if}
      <Button href="/floor?show=alternates">Queue</Button>
    {/snippet}
  </Notice>
{:else if alternates > 0 && !tournament.isOver}
  <Notice icon={Hourglass} title="{counted(alternates, 'alternate')} waiting">
    {#key tournament.id}<AlternateNames {tournament} />{/key}
    {#snippet actions()}
      <Button href="/floor?show=alternates">Queue</Button>
      {#if tournament.canRun}<Button onclick={() => openTable(tournament)}>Open a table</Button>{/if}
    {/snippet}
  </Notice>
{/if}
