<script lang="ts">
  import { api, formatTime, pagedResource } from "#web/platform/index.ts";
  import { Empty, Loaded, LoadMore, Sheet } from "#web/ui/index.ts";

  let { id, timeZone }: { id: string; timeZone: string } = $props();
  const log = pagedResource((cursor) =>
    api.call("GET /tournaments/{id}/log", { id, query: { cursor, limit: 300 } }),
  );
</script>

<Sheet title="All that happened" isTall isWide>
  <Loaded from={log}>
    {#snippet children({ items, nextCursor })}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (A list that scrolls must be in reach of the keyboard.) -->
      <ol class="stack small" style:--gap="6px" tabindex="0" aria-label="Log">
        {#each items as { at, text }, index (index)}
          <li><span class="muted figure">{at ? formatTime(at, timeZone) : ""}</span> {text}</li>
        {/each}
      </ol>
      {#if items.length === 0}<Empty title="Nothing was logged" />{/if}
      {#if nextCursor}<LoadMore isBusy={log.isLoading} onclick={log.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Sheet>

<style>
  li {
    display: flex;
    gap: var(--s3);
  }
</style>
