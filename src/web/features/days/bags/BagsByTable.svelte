<script lang="ts">
  import { groupBy, sumOf } from "#domain/lists.ts";
  import { fold } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Card, Empty, SearchBox, Segmented, sheets } from "#web/ui/index.ts";
  import BagRow from "./BagRow.svelte";
  import type { Bag, Count } from "./bags.ts";
  import CountSheet from "./CountSheet.svelte";

  /** The room while it bags. Each of the staff takes a table, and starts by tapping a seat. */
  let { tournament, count }: { tournament: OpenTournament; count: Count } = $props();

  const filters = {
    All: () => true,
    "To count": ({ stack }: Bag) => stack === null,
    Flagged: ({ flag }: Bag) => flag !== null,
  };
  const names = Object.keys(filters) as (keyof typeof filters)[];
  let filter = $state<(typeof names)[number]>("All");
  let text = $state("");

  const tables = $derived.by(() => {
    const words = fold(text).split(" ");
    const isShown = (bag: Bag): boolean =>
      filters[filter](bag) &&
      words.every((word) => fold(`${bag.name} ${bag.tableName ?? ""}`).includes(word));
    return [...groupBy(count.bags, ({ tableName }) => tableName ?? "")]
      .map(([name, bags]) => ({
        name,
        total: sumOf(bags, ({ stack }) => stack ?? 0),
        shown: bags.filter(isShown),
      }))
      .filter(({ shown }) => shown.length > 0);
  });

  const open = (first: Bag): void => sheets.open(CountSheet, { tournament, known: count, first });
</script>

<div class="columns" style:--column="260px">
  <SearchBox label="Name or table" bind:value={text} />
  <Segmented label="Show" options={names.map((value) => ({ value, label: value }))} bind:value={filter} />
</div>
<div class="columns" style:--column="300px">
  {#each tables as { name, total, shown } (name)}
    <Card title={name} isFlush>
      {#snippet actions()}<span class="muted small figure total">{formatNumber(total)}</span>{/snippet}
      {#each shown as bag (bag.entryId)}
        <BagRow {bag} onclick={tournament.canRun ? () => open(bag) : undefined} />
      {/each}
    </Card>
  {:else}
    <Card>
      <Empty
        title={text
          ? `Nobody matches “${text}”`
          : filter === "Flagged"
            ? "No bag is flagged"
            : "Every bag is counted"}
      />
    </Card>
  {/each}
</div>

<style>
  .total {
    margin-right: var(--s3);
  }
</style>
