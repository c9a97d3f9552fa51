<script lang="ts">
  import CalendarClock from "@lucide/svelte/icons/calendar-clock";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, sheets } from "#web/ui/index.ts";
  import { msUntilStart } from "../face.ts";
  import StartButton from "./StartButton.svelte";
  import StartTimeSheet from "./StartTimeSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { settings, view } = $derived(tournament);
</script>

<StartButton {tournament} />
<Button isLarge icon={CalendarClock} onclick={() => sheets.open(StartTimeSheet, { tournament })}>
  {settings.startsAt ? "Change the start time" : "Set a start time"}
</Button>
{#if msUntilStart(tournament) > 0}
  <p class="muted small">
    {settings.clock.startsByItself
      ? `It starts by itself if ${view.format.sitAndGo ? "it is full" : `${settings.minPlayers} or more players are in`}.`
      : "At zero, the clock waits for you to start it."}
  </p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
