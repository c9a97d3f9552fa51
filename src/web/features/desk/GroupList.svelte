<script lang="ts">
  import type { Snippet } from "svelte";
  import type { EntryView } from "#contract/entries.ts";
  import { LoadMore } from "#web/ui/index.ts";
  import type { Group } from "./groups.ts";

  interface Props {
    groups: Group[];
    /** Shown at the end of a group's heading. */
    noteOf?: (groupId: string) => string;
    row: Snippet<[EntryView]>;
    empty: Snippet;
  }

  let { groups, noteOf, row, empty }: Props = $props();
  const PAGE = 12;
  let shown = $state(PAGE);
</script>

{#each groups.slice(0, shown) as { id, name, players } (id)}
  <section aria-label={name}>
    <div class="row heading">
      <h3 class="eyebrow grow truncate">{name}</h3>
      {#if noteOf}<strong class="small tabular">{noteOf(id)}</strong>{/if}
    </div>
    {#each players as entry (entry.id)}{@render row(entry)}{/each}
  </section>
{:else}
  {@render empty()}
{/each}
{#if groups.length > shown}<LoadMore onclick={() => (shown += PAGE)} />{/if}

<style>
  .heading {
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 6px var(--s4);
    background: var(--chrome);
  }
</style>
