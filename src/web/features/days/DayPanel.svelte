<script lang="ts">
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Card } from "#web/ui/index.ts";
  import { followCount } from "./bags/follow.ts";
  import DayList from "./DayList.svelte";
  import { today } from "./days.ts";
  import Bagging from "./steps/Bagging.svelte";
  import NextStep from "./steps/NextStep.svelte";

  const MOST_ROWS = 4;

  let { tournament }: { tournament: OpenTournament } = $props();
  const { days } = $derived(tournament.view.format);
  // During play the floor's notices follow this, and must stay near the top.
  const isBrief = $derived(days && (today(days).state === "playing" || days.items.length > MOST_ROWS));
  const count = untrack(() => followCount(tournament));
</script>

{#if days}
  {#if today(days).state === "bagging"}
    <Bagging {tournament} day={today(days)} count={count.data} hasLink />
  {:else}<NextStep {tournament} {days} hasLink />{/if}
  <Card title={days.through > 0 ? `Days · ${formatNumber(days.through)} through` : "Days"} isFlush>
    {#snippet actions()}<Button kind="ghost" href="/days">All days</Button>{/snippet}
    <DayList {tournament} {days} items={isBrief ? [today(days)] : days.items} />
  </Card>
{/if}
