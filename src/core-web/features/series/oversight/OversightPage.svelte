<script lang="ts">
  import MapIcon from "@lucide/svelte/icons/map";
  import { admin, pagedResource } from "#core-web/platform/index.ts";
  import { Badge, Card, Empty, ListRow, Loaded, LoadMore, Page, SearchBox, sheets } from "#web/ui/index.ts";
  import { detailOf } from "../words.ts";
  import OversightSheet from "./OversightSheet.svelte";

  let search = $state("");
  const list = pagedResource((cursor) =>
    admin.api.call("GET /admin/series", { query: { q: search.trim().slice(0, 80), cursor, limit: 50 } }),
  );
</script>

<Page title="Series" isNarrow>
  <SearchBox label="Find a series by its name or id" bind:value={search} />
  <Card isFlush>
    <Loaded from={list}>
      {#snippet children({ items, nextCursor })}
        {#each items as series (series.id)}
          <ListRow
            icon={MapIcon}
            title={series.name}
            detail={detailOf(series)}
            opens
            onclick={() => sheets.open(OversightSheet, { series, onchange: list.reload })}
          >
            {#if series.takenDownFor !== null}<Badge tone="danger">Taken down</Badge>
            {:else if !series.hasOrganiser}<Badge>No organiser</Badge>{/if}
          </ListRow>
        {:else}
          <Empty icon={MapIcon} title="No series" detail="Anyone with a Felt profile can start one." />
        {/each}
        {#if nextCursor}<LoadMore isBusy={list.isLoading} onclick={list.loadMore} />{/if}
      {/snippet}
    </Loaded>
  </Card>
</Page>
