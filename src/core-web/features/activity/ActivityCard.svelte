<script lang="ts">
  import { admin, formatDateTime, pagedResource, refreshing } from "#core-web/platform/index.ts";
  import { Card, Empty, Loaded, LoadMore } from "#web/ui/index.ts";

  /** With `venueId`, what was done to that venue. */
  let { title, limit, venueId }: { title?: string; limit: number; venueId?: string } = $props();
  const actions = refreshing(
    pagedResource((cursor) => admin.api.call("GET /admin/activity", { query: { limit, cursor, venueId } })),
  );
</script>

<Card {title} isFlush>
  <Loaded from={actions}>
    {#snippet children({ items, nextCursor })}
      {#each items as { id, at, admin: who, what, venue } (id)}
        {const link = $derived(venueId === undefined ? venue : null)}
        <svelte:element this={link ? "a" : "div"} class="action" href={link && `/admin/venues/${link.id}`}>
          <span>{what}</span>
          <span class="muted small">
            {who} · {formatDateTime(at)}{link && !what.includes(link.name) ? ` · ${link.name}` : ""}
          </span>
        </svelte:element>
      {:else}
        <Empty title="Nothing yet" />
      {/each}
      {#if nextCursor}<LoadMore onclick={actions.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Card>

<style>
  .action {
    display: grid;
    padding: var(--s2) var(--s4);
    outline-offset: -2px;
  }
  .action + .action {
    border-top: 1px solid var(--line);
  }
  a:hover {
    background: color-mix(in srgb, var(--text) 6%, transparent);
  }
</style>
