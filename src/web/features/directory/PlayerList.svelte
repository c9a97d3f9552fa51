<script lang="ts">
  import BookUser from "@lucide/svelte/icons/book-user";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import UserSearch from "@lucide/svelte/icons/user-search";
  import { api, can, pagedResource } from "#web/platform/index.ts";
  import { Badge, Button, Empty, ListRow, Loaded, LoadMore } from "#web/ui/index.ts";
  import { barInWords, telling } from "./words.ts";

  let { text, only }: { text: string; only?: "barred" } = $props();
  const found = pagedResource((cursor) =>
    api.call("GET /players", { query: { q: text, only, limit: 50, cursor } }),
  );

  export function reload(): void {
    found.reload();
  }
</script>

<Loaded from={found}>
  {#snippet children({ items, nextCursor })}
    {#each items as player (player.id)}
      <ListRow
        title={player.name}
        detail={only && player.barred ? barInWords(player.barred) : telling(player)}
        href="/directory/{player.id}"
      >
        {#if player.barred && !only}<Badge tone="danger">Barred</Badge>{/if}
      </ListRow>
    {:else}
      {#if text}
        <Empty
          icon={UserSearch}
          title="Nobody matches"
          detail="Try fewer letters, or another of their names."
        />
      {:else if only}
        <Empty icon={ShieldCheck} title="Nobody is barred" detail="A player is barred from their profile." />
      {:else}
        <Empty
          icon={BookUser}
          title="No players yet"
          detail="Everyone who buys in is kept here for next time."
        >
          {#if can("floor")}<Button href="/directory/import">Bring in a spreadsheet</Button>{/if}
        </Empty>
      {/if}
    {/each}
    {#if nextCursor}<LoadMore isBusy={found.isLoading} onclick={found.loadMore} />{/if}
  {/snippet}
</Loaded>
