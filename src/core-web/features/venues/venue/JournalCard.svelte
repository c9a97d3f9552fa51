<script lang="ts">
  import type { VenueJournal } from "#contract/core/venues.ts";
  import { admin, formatDateTime, formatNumber, refreshing, resource } from "#core-web/platform/index.ts";
  import { Badge, Card, ListRow, Loaded, LoadMore } from "#web/ui/index.ts";

  let { id }: { id: string } = $props();
  const journal = refreshing(resource(() => admin.api.call("GET /admin/venues/{id}/journal", { id })));
  let shown = $state(3);

  const spanOf = ({ first, last, startedAt }: VenueJournal["epochs"][number]): string =>
    first === null || last === null
      ? "No events yet"
      : `Events ${formatNumber(first)} to ${formatNumber(last)}${startedAt ? `, from ${formatDateTime(startedAt)}` : ""}`;
</script>

{#snippet figure(title: string, detail: string, count: number)}
  <ListRow {title} {detail}><strong class="figure">{formatNumber(count)}</strong></ListRow>
{/snippet}

<Card title="Journal" isFlush>
  <Loaded from={journal}>
    {#snippet children({ committed, superseded, parked, epochs })}
      {@render figure("Events", "Safe at Core", committed)}
      {#if superseded > 0}{@render figure(
          "Superseded",
          "Left behind by a restore; they count for nothing",
          superseded,
        )}{/if}
      {#if parked > 0}{@render figure("Parked", "From a newer Felt; read once Core is upgraded", parked)}{/if}
      {#each epochs.slice(0, shown) as each (each.epoch)}
        <ListRow title="Epoch {each.epoch.slice(0, 8)}" detail={spanOf(each)}>
          {#if each.isCurrent}<Badge tone="success">Current</Badge>
          {:else if each.superseded > 0}<Badge>{formatNumber(each.superseded)} superseded</Badge>{/if}
        </ListRow>
      {/each}
      {#if epochs.length > shown}<LoadMore onclick={() => (shown += 20)} />{/if}
    {/snippet}
  </Loaded>
</Card>
