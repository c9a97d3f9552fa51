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

  /** With more than this, the Overview shows only the day in hand. */
  const MOST_ROWS = 4;

  let { tournament }: { tournament: OpenTournament } = $props();
  const { days } = $derived(tournament.view.format);
  const count = untrack(() => followCount(tournament));
</script>

{#if days}
  {#if today(days).state === "bagging"}
    <Bagging {tournament} day={today(days)} count={count.data} hasLink />
  {:else}<NextStep {tournament} {days} hasLink />{/if}
  <Card title={days.through > 0 ? `Days · ${formatNumber(days.through)} through` : "Days"} isFlush>
    {#snippet actions()}<Button kind="ghost" href="/days">Lists</Button>{/snippet}
    <DayList {tournament} {days} items={days.items.length > MOST_ROWS ? [today(days)] : days.items} />
  </Card>
{/if}
