<script lang="ts">
  import Timer from "@lucide/svelte/icons/timer";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card } from "#web/ui/index.ts";
  import ClockFace from "./ClockFace.svelte";
  import StartButton from "./controls/StartButton.svelte";
  import { canMove, movesOf } from "./moves.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
</script>

<Card>
  <ClockFace {tournament}>
    {#snippet left()}
      <span class="side">
        {#if canMove(tournament)}
          <Button onclick={() => movesOf(tournament).addTime(60)}>+1 min</Button>
        {/if}
      </span>
    {/snippet}
    {#snippet right()}
      <span class="side end"><Button icon={Timer} label="Controls and schedule" href="/clock" /></span>
    {/snippet}
  </ClockFace>
  {#if tournament.canRun && tournament.clock.state === "idle"}<StartButton {tournament} />{/if}
</Card>

<style>
  .side {
    display: flex;
    flex: none;
    min-width: 64px;
  }
  .end {
    justify-content: end;
  }
</style>
