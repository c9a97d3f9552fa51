<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import type { StaffFloor } from "#contract/floor.ts";
  import { counted } from "#domain/words.ts";
  import { BustSheet } from "#web/features/busts/index.ts";
  import { isBetweenDays, type OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Card, Notice, sheets, Tiles } from "#web/ui/index.ts";
  import HeadsSheet from "./HeadsSheet.svelte";

  type Table = NonNullable<StaffFloor["headCount"]>[number];

  let { tournament }: { tournament: OpenTournament } = $props();
  const { id } = $derived(tournament);
  const { headCount } = $derived(tournament.floor);
  const canAct = $derived(tournament.canRun && tournament.isPlaying && !isBetweenDays(tournament));
  const isTooEarly = ({ isEarly }: Table): boolean =>
    isEarly && tournament.settings.seating.waitsForHeadCount;
  const agrees = (table: Table): boolean =>
    table.heads !== null && table.difference === 0 && !isTooEarly(table);
  const count = ({ tableId, name }: Table): void => sheets.open(HeadsSheet, { tournament, tableId, name });
  const start = (): Promise<unknown> => api.call("POST /tournaments/{id}/head-count", { id });

  // What Felt has is not shown until a table is counted, or the count would only repeat it.
  function noteOf(table: Table): string {
    if (table.heads === null) return "Count";
    if (table.difference !== 0)
      return `${Math.abs(table.difference)} ${table.difference < 0 ? "short" : "over"}`;
    return isTooEarly(table) ? "Early" : "Agrees";
  }
</script>

<Card title="Head count">
  {#if headCount && tournament.isPlaying}
    <p class="small" role="status">
      {#if headCount.every(agrees)}Every table agrees with Felt.
      {:else}{headCount.filter(agrees).length} of {counted(headCount.length, "table")} agree with Felt.{/if}
      {#if headCount.some(isTooEarly)}Count the early ones again nearer the bubble.{/if}
    </p>
    <Tiles
      label="Tables to count"
      tables={headCount}
      {noteOf}
      isDone={agrees}
      onpick={canAct ? count : undefined}
    />
    {#each headCount.filter(({ difference }) => difference !== 0) as table (table.tableId)}
      <Notice
        tone="warning"
        title="{table.name}: {table.heads} counted, Felt had {(table.heads ?? 0) - table.difference}"
      >
        {#if table.heads === table.players}That is put right. Count it once more.
        {:else if table.difference < 0}A bust or a move may have gone unrecorded.
        {:else}Someone may have been busted by mistake, or sit at the wrong table.{/if}
        {#snippet actions()}
          {#if canAct}
            {#if (table.heads ?? 0) < table.players}
              <Button
                tone="danger"
                onclick={() => sheets.open(BustSheet, { tournament, atTableId: table.tableId })}
              >
                Who is missing?
              </Button>
            {/if}
            <Button onclick={() => count(table)}>Count again</Button>
          {/if}
        {/snippet}
      </Notice>
    {/each}
    {#if canAct}
      <div class="row">
        <Button kind="ghost" isWide onclick={start}>Start afresh</Button>
        <!-- Where the room waits for the count, forgetting it would take them back out of the money. -->
        {#if !tournament.settings.seating.waitsForHeadCount}
          <Button kind="ghost" isWide onclick={() => api.call("DELETE /tournaments/{id}/head-count", { id })}>
            Put away
          </Button>
        {/if}
      </div>
    {/if}
  {:else}
    <p class="muted small">
      A missed bust pays the wrong player. Count each table before the bubble to find one.
    </p>
    {#if canAct}<Button icon={Users} onclick={start}>Start a head count</Button>{/if}
  {/if}
</Card>
