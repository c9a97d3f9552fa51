<script lang="ts">
  import { api, formatDate, formatMoney, pagedResource } from "#web/platform/index.ts";
  import { Card, ListRow, Loaded, LoadMore } from "#web/ui/index.ts";
  import { showDrawer } from "./actions.ts";
  import OverShort from "./OverShort.svelte";

  /** The list loads again whenever this changes. */
  let { openCount }: { openCount: number } = $props();
  const closed = pagedResource((cursor) => {
    void openCount;
    return api.call("GET /drawers", { query: { status: "closed", limit: 10, cursor } });
  });
</script>

{#if closed.data?.items.length !== 0}
  <Card title="Closed" isFlush>
    <Loaded from={closed}>
      {#snippet children({ items, nextCursor })}
        {#each items as drawer (drawer.id)}
          <ListRow
            title="{drawer.name} · {formatMoney(drawer.counted ?? 0, drawer.currency)}"
            detail="{formatDate(drawer.openedAt)} · {drawer.owner.name}"
            opens
            onclick={() => showDrawer(drawer)}
          >
            <OverShort gap={drawer.carried + (drawer.overShort ?? 0)} currency={drawer.currency} />
          </ListRow>
        {/each}
        {#if nextCursor}<LoadMore onclick={closed.loadMore} isBusy={closed.isLoading} />{/if}
      {/snippet}
    </Loaded>
  </Card>
{/if}
