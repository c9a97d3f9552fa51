<script lang="ts">
  import UserSearch from "@lucide/svelte/icons/user-search";
  import { untrack } from "svelte";
  import type { PlayerView } from "#contract/players.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Empty, ListRow, Loaded, SearchBox, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import MergedRow from "./MergedRow.svelte";
  import MergePreview from "./MergePreview.svelte";
  import { telling } from "./words.ts";

  interface Props {
    player: PlayerView;
    /** Skips the search. */
    duplicate?: PlayerView;
    onsaved: () => void;
  }

  let { player, duplicate, onsaved }: Props = $props();
  const close = useCloseSheet();
  let text = $state("");
  let other = $state.raw(untrack(() => duplicate));

  const found = resource(async (): Promise<PlayerView[]> => {
    const { id, name, email, phone } = player;
    const { items } = await (text.trim()
      ? api.call("GET /players", { query: { q: text, limit: 30 } })
      : api.call("GET /players/similar", {
          query: { name, email: email ?? undefined, phone: phone ?? undefined },
        }));
    return items.filter((each) => each.id !== id);
  });
  const merges = resource(() => api.all("GET /players/merges", { query: { playerId: player.id } }));
  const earlier = $derived(text.trim() ? [] : (merges.data ?? []));

  function onunmerged(): void {
    merges.reload();
    found.reload();
    onsaved();
  }
</script>

{#snippet search()}<SearchBox label="Find the duplicate" isFirst bind:value={text} />{/snippet}

<Sheet
  title={other ? "Merge players" : `Merge with ${player.name}`}
  isTall={!other}
  isFlush={!other}
  top={other ? undefined : search}
  onback={other && !duplicate ? () => (other = undefined) : undefined}
>
  {#if other}
    <MergePreview {player} {other} {onsaved} ondone={close} />
  {:else}
    {#each earlier as pair (pair.duplicate.id)}<MergedRow {pair} onsaved={onunmerged} />{/each}
    <Loaded from={found}>
      {#snippet children(players)}
        {#each players as each (each.id)}
          <ListRow title={each.name} detail={telling(each)} onclick={() => (other = each)} />
        {:else}
          <Empty
            icon={UserSearch}
            title={text.trim() ? "Nobody else matches" : "No likely duplicate"}
            detail="Search for the other name that this player goes by."
          />
        {/each}
      {/snippet}
    </Loaded>
  {/if}
</Sheet>
