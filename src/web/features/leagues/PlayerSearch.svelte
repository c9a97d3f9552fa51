<script lang="ts">
  import { api, resource } from "#web/platform/index.ts";
  import { Empty, ListRow, Loaded, SearchBox } from "#web/ui/index.ts";

  let { onpick }: { onpick: (player: { id: string; name: string }) => unknown } = $props();
  let text = $state("");
  const found = resource(() => api.call("GET /players", { query: { q: text, limit: 20 } }));
</script>

<SearchBox label="Find a player" isFirst bind:value={text} />
<Loaded from={found}>
  {#snippet children({ items })}
    <div>
      {#each items as player (player.id)}
        <ListRow
          title={player.name}
          detail={player.nickname ?? player.email ?? undefined}
          onclick={() => onpick(player)}
        />
      {:else}
        <Empty title="Nobody matches" />
      {/each}
    </div>
  {/snippet}
</Loaded>
