<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import type { EntryView } from "#contract/entries.ts";
  import { RemoveSheet } from "#web/features/penalties/index.ts";
  import { seatText } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatTime } from "#web/platform/index.ts";
  import { Button, Card, ListRow, sheets } from "#web/ui/index.ts";
  import { absenteesOf, mark } from "./absentees.ts";
  import RollCallSheet from "./RollCallSheet.svelte";

  const MOST_IN_BRIEF = 3;

  let { tournament, isBrief }: { tournament: OpenTournament; isBrief?: boolean } = $props();
  const absentees = $derived(absenteesOf(tournament));
  const since = ({ absentSince }: EntryView): string =>
    `since ${formatTime(absentSince ?? "", tournament.view.timeZone)}`.replaceAll(" ", "\u00a0");
  const shown = $derived(isBrief ? absentees.slice(0, MOST_IN_BRIEF) : absentees);
</script>

<Card title={absentees.length > 0 ? `Unclaimed stacks · ${absentees.length}` : "Unclaimed stacks"} isFlush>
  {#snippet actions()}
    {#if tournament.canRun && !tournament.isOver}
      <Button kind="ghost" onclick={() => sheets.open(RollCallSheet, { tournament })}>Roll call</Button>
    {/if}
  {/snippet}
  {#each shown as entry (entry.id)}
    <ListRow title={entry.name} detail="{seatText(entry)} · {since(entry)}">
      {#if tournament.canRun && tournament.isPlaying}
        <Button
          kind="ghost"
          icon={Ban}
          label="Take {entry.name} out of play"
          onclick={() => sheets.open(RemoveSheet, { tournament, entry })}
        />
      {/if}
      {#if tournament.canRun}
        <Button label="Here: {entry.name}" onclick={() => mark(tournament, entry, false)}>Here</Button>
      {/if}
    </ListRow>
  {:else}
    {#if !isBrief}<p class="muted small">Mark whoever has a seat and has not come to it.</p>{/if}
  {/each}
  {#if shown.length < absentees.length}
    <ListRow title="{absentees.length - shown.length} more" href="/floor?show=stacks" />
  {/if}
</Card>

<style>
  p {
    padding: var(--s2) var(--s4) var(--s3);
  }
</style>
