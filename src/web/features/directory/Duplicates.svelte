<script lang="ts">
  import UserCheck from "@lucide/svelte/icons/user-check";
  import { api, pagedResource } from "#web/platform/index.ts";
  import { Badge, Card, Empty, ListRow, Loaded, LoadMore, sheets } from "#web/ui/index.ts";
  import MergedRow from "./MergedRow.svelte";
  import MergeSheet from "./MergeSheet.svelte";
  import { likenesses } from "./words.ts";

  const likely = pagedResource((cursor) =>
    api.call("GET /players/duplicates", { query: { limit: 25, cursor } }),
  );
  const merges = pagedResource((cursor) => api.call("GET /players/merges", { query: { limit: 25, cursor } }));

  export function reload(): void {
    likely.reload();
    merges.reload();
  }
</script>

<Card title="Likely duplicates" isFlush>
  <Loaded from={likely}>
    {#snippet children({ items, nextCursor })}
      {#each items as { kept, duplicate, likeness } (duplicate.id)}
        <ListRow
          title={duplicate.name}
          detail="May be {kept.name}"
          opens
          onclick={() => sheets.open(MergeSheet, { player: kept, duplicate, onsaved: reload })}
        >
          <Badge tone="warning">{likenesses[likeness]}</Badge>
        </ListRow>
      {:else}
        <Empty
          icon={UserCheck}
          title="No likely duplicates"
          detail="Any two players can also be merged from a profile."
        />
      {/each}
      {#if nextCursor}<LoadMore isBusy={likely.isLoading} onclick={likely.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Card>
{#if merges.data?.items.length}
  <Card title="Merged" isFlush>
    {#each merges.data.items as pair (pair.duplicate.id)}<MergedRow {pair} onsaved={reload} />{/each}
    {#if merges.data.nextCursor}<LoadMore isBusy={merges.isLoading} onclick={merges.loadMore} />{/if}
  </Card>
{/if}
