<script lang="ts">
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { followCount } from "./bags/follow.ts";
  import { today } from "./days.ts";
  import Bagging from "./steps/Bagging.svelte";
  import NextStep from "./steps/NextStep.svelte";

  /** What the event needs next, for the Overview. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const { days } = $derived(tournament.view.format);
  const count = untrack(() => followCount(tournament));
</script>

{#if days && today(days).state === "bagging"}
  <Bagging {tournament} day={today(days)} count={count.data} hasLink />
{:else if days}<NextStep {tournament} {days} hasLink />{/if}
