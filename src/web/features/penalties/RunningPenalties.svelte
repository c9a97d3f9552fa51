<script lang="ts">
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Card } from "#web/ui/index.ts";
  import { followPenalties, isRunning } from "./penalties.ts";
  import PenaltyRow from "./PenaltyRow.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const penalties = followPenalties(untrack(() => tournament));
  const running = $derived((penalties.data ?? []).filter((penalty) => isRunning(tournament, penalty)));
</script>

{#if running.length > 0}
  <Card title="Sitting out" isFlush>
    {#each running as penalty (penalty.actionId)}<PenaltyRow {tournament} {penalty} />{/each}
  </Card>
{/if}
