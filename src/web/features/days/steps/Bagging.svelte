<script lang="ts">
  import Package from "@lucide/svelte/icons/package";
  import PackageCheck from "@lucide/svelte/icons/package-check";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Card, sheets, Skeleton } from "#web/ui/index.ts";
  import { gapWords, type Count } from "../bags/bags.ts";
  import CountSheet from "../bags/CountSheet.svelte";
  import Tally from "../bags/Tally.svelte";
  import type { Day } from "../days.ts";
  import { closeDay, undoStep } from "./actions.ts";
  import GapSheet from "./GapSheet.svelte";

  interface Props {
    tournament: OpenTournament;
    day: Day;
    count: Count | undefined;
    hasLink?: boolean;
  }

  let { tournament, day, count, hasLink }: Props = $props();
  const { label, lastHands } = $derived(day);
  const first = $derived(count?.bags.find(({ stack }) => stack === null));

  function finish({ tally }: Count): unknown {
    return gapWords(tally) ? sheets.open(GapSheet, { tournament, label, tally }) : closeDay(tournament);
  }
</script>

<Card title="Day {label} is bagging">
  {#snippet actions()}
    {#if tournament.canRun}
      <Button kind="ghost" onclick={() => undoStep(tournament, `The stop of Day ${label}`)}>Play on</Button>
    {/if}
  {/snippet}
  {#if lastHands !== null}<p><strong class="hands">{lastHands} last hands</strong> at every table</p>{/if}
  {#if count}
    <Tally tally={count.tally} />
    <div class="row wrap">
      {#if hasLink}<Button isWide href="/days">All bags</Button>{/if}
      {#if tournament.canRun && first}
        <Button
          isWide
          kind="primary"
          icon={Package}
          onclick={() => sheets.open(CountSheet, { tournament, known: count, first })}
        >
          Count bags
        </Button>
      {:else if tournament.canRun}
        <Button
          isWide
          kind="primary"
          tone={gapWords(count.tally) ? "warning" : undefined}
          icon={PackageCheck}
          onclick={() => finish(count)}
        >
          Close Day {label}
        </Button>
      {/if}
    </div>
  {:else}<Skeleton />{/if}
</Card>

<style>
  .hands {
    font-size: var(--text-xl);
    letter-spacing: -0.02em;
  }
</style>
