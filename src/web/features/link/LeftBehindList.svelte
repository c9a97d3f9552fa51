<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { api, formatDate, formatTime, pagedResource, unhurried } from "#web/platform/index.ts";
  import { Button, Loaded, LoadMore, Segmented } from "#web/ui/index.ts";

  let { count, isNew = false }: { count: number; isNew?: boolean } = $props();
  let only = $state<"money" | undefined>("money");

  const rows = pagedResource((cursor) => {
    void count;
    return unhurried.call("GET /core/superseded", { query: { only, cursor, limit: 200 } });
  });
</script>

<Segmented
  label="Show"
  options={[
    { value: "money", label: "Money" },
    { value: undefined, label: "Everything" },
  ]}
  bind:value={only}
/>
<Loaded from={rows}>
  {#snippet children({ items, nextCursor })}
    {#if items.length === 0}
      <p class="muted">No money changed hands.</p>
    {:else}
      <ol aria-label="Changes left behind">
        {#each items as { id, at, about, summary, operatorName }, index (id)}
          <li>
            {#if index === 0 || formatDate(items[index - 1]?.at ?? at) !== formatDate(at)}<h3 class="small">
                {formatDate(at)}
              </h3>{/if}
            <time class="muted small tabular" datetime={at}>{formatTime(at)}</time>
            <div>
              {summary}
              <div class="muted small">{[about, operatorName].filter(Boolean).join(" · ")}</div>
            </div>
          </li>
        {/each}
      </ol>
    {/if}
    {#if nextCursor}<LoadMore isBusy={rows.isLoading} onclick={rows.loadMore} />{/if}
    {#if items.some(({ summary }) => /New player \d/.test(summary))}
      <p class="muted small">
        A "new player" was added after the backup, and their name was lost with it. The seat or a receipt may
        tell you who it was.
      </p>
    {/if}
    {#if isNew}
      <Button icon={Check} onclick={() => api.call("POST /core/superseded/review", { body: { count } })}>
        I have dealt with these
      </Button>
    {/if}
  {/snippet}
</Loaded>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: var(--s2) var(--s3);
    padding: var(--s2) 0;
    overflow-wrap: anywhere;
    border-bottom: 1px solid var(--line);
  }
  h3 {
    grid-column: 1 / -1;
  }
</style>
