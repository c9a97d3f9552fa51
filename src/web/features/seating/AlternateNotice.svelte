<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { fieldOf } from "#client/progress/stage.ts";
  import { counted, listed } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import AlternateNames from "./AlternateNames.svelte";
  import { openTable } from "./moves.ts";
  import { isBigRoom, seatsFreeIn } from "./seated.ts";
  import SeatAlternateButton from "./SeatAlternateButton.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { nextAlternate } = $derived(tournament.floor.balance);
  const { alternates, alternatesCalled, remaining, registration } = $derived(tournament.view);
  const { seatsPerTable, opensTables } = $derived(tournament.settings.seating);
  const isFilling = $derived(
    registration.isOpen &&
      !opensTables &&
      !tournament.view.format.rounds &&
      remaining === fieldOf(tournament.view),
  );
  // A dealer and chips take a while to come, so a big room is told with a table's worth of seats to go.
  const seatsFree = $derived(isFilling && isBigRoom(tournament) ? seatsFreeIn(tournament) : Infinity);
  const calling = $derived(
    alternatesCalled.length > 0 ? `Calling number ${listed(alternatesCalled.map(String))}.` : "",
  );
</script>

{#if nextAlternate}
  <Notice icon={Hourglass} title="A seat is free for {nextAlternate.name}">
    First of {counted(alternates, "alternate")}. {calling}
    {#snippet actions()}
      <!-- First, or on a phone the bust's Undo would lie over it. -->
      {#if tournament.canRun}<SeatAlternateButton {tournament} alternate={nextAlternate} />{/if}
      <Button href="/floor?show=alternates">Queue</Button>
    {/snippet}
  </Notice>
{:else if alternates > 0 && !tournament.isOver}
  <Notice icon={Hourglass} title="{counted(alternates, 'alternate')} waiting">
    {#key tournament.id}<AlternateNames {tournament} />{/key}
    {calling}
    {#snippet actions()}
      <Button href="/floor?show=alternates">Queue</Button>
      {#if tournament.canRun}<Button onclick={() => openTable(tournament)}>Open a table</Button>{/if}
    {/snippet}
  </Notice>
{:else if seatsFree <= seatsPerTable}
  <Notice icon={Armchair} title="{remaining} of {remaining + seatsFree} seats are sold">
    Once they all are, players wait as alternates.
    {#snippet actions()}
      {#if tournament.canRun}<Button onclick={() => openTable(tournament)}>Open a table</Button>{/if}
    {/snippet}
  </Notice>
{/if}
