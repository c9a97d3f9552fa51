<script lang="ts">
  import { api, pagedResource } from "#web/platform/index.ts";
  import { Facts, Loaded, LoadMore } from "#web/ui/index.ts";

  let { id, actionId }: { id: string; actionId: string } = $props();
  const differences = pagedResource((cursor) =>
    api.call("GET /tournaments/{id}/actions/{actionId}/differences", {
      id,
      actionId,
      query: { limit: 60, cursor },
    }),
  );
</script>

<Loaded from={differences}>
  {#snippet children({ items, nextCursor })}
    {#if items.length > 0}
      <div>
        <h3 class="eyebrow">Before and after this action</h3>
        <Facts
          rows={items.map(({ label, before, after }) => ({
            label,
            value: `${before ?? "none"} → ${after ?? "none"}`,
          }))}
        />
        {#if nextCursor}<LoadMore isBusy={differences.isLoading} onclick={differences.loadMore} />{/if}
      </div>
    {/if}
  {/snippet}
</Loaded>
