<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { admin, pagedResource } from "#core-web/platform/index.ts";
  import {
    Badge,
    Button,
    Empty,
    ListRow,
    Loaded,
    LoadMore,
    SearchBox,
    Sheet,
    useCloseSheet,
  } from "#web/ui/index.ts";

  interface Props {
    ownerId: string;
    hasIt: (venueId: string) => boolean;
    onpick: (venueId: string) => Promise<void>;
  }

  let { ownerId, hasIt, onpick }: Props = $props();
  const close = useCloseSheet();
  let q = $state("");
  const venues = pagedResource((cursor) =>
    admin.api.call("GET /admin/venues", { query: { q, cursor, limit: 30 } }),
  );
</script>

<Sheet title="Share with" isTall isFlush>
  {#snippet top()}<SearchBox label="Find a venue" isFirst bind:value={q} />{/snippet}
  <Loaded from={venues}>
    {#snippet children({ items, nextCursor })}
      {#each items.filter(({ id }) => id !== ownerId) as { id, name, standing } (id)}
        {#if hasIt(id)}
          <ListRow title={name}><Badge tone="success">Shared</Badge></ListRow>
        {:else}
          <ListRow
            title={name}
            detail={standing === "enrolled" ? undefined : "It gets it once it has enrolled."}
            onclick={() => onpick(id)}
          >
            <Plus size={18} />
          </ListRow>
        {/if}
      {:else}
        <Empty title="No other venue matches" />
      {/each}
      {#if nextCursor}<LoadMore onclick={venues.loadMore} />{/if}
    {/snippet}
  </Loaded>
  {#snippet footer()}<Button kind="primary" isWide onclick={close}>Done</Button>{/snippet}
</Sheet>
