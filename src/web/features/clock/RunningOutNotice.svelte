<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { runningOutMs } from "./schedule.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const leftMs = $derived(
    tournament.isPlaying ? runningOutMs(tournament.clock, tournament.settings.levels) : null,
  );
</script>

{#if leftMs !== null}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={leftMs > 0 ? `The levels run out at ${tournament.timeIn(leftMs)}` : "The levels have run out"}
  >
    {leftMs > 0 ? "The last one then repeats" : "The last one is repeating"}, with no more breaks.
    {#snippet actions()}
      {#if tournament.canRun}<Button href="/settings?section=levels">Add levels</Button>{/if}
    {/snippet}
  </Notice>
{/if}
