<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { Kind } from "#domain/structures/blocks.ts";
  import { fold } from "#domain/words.ts";
  import { followShared, sharedFrom } from "#web/features/sharing/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, Empty, Loaded, Page, SearchBox } from "#web/ui/index.ts";
  import { itemHref, kinds, NEW } from "../kinds.ts";
  import { loadLibrary, templatesUsing, type Item } from "../library.ts";
  import ItemCard from "./ItemCard.svelte";
  import KindTabs from "./KindTabs.svelte";

  let { kind }: { kind: Kind } = $props();
  const SEARCH_FROM = 13;
  const loaded = followShared(loadLibrary);
  let search = $state("");

  const items: Item[] = $derived(loaded.data?.[kind] ?? []);
  const isSearchable = $derived(items.length >= SEARCH_FROM);
  const shown = $derived(items.filter(({ name }) => !isSearchable || fold(name).includes(fold(search))));
  const groups = $derived(
    [
      { title: "Yours", members: shown.filter((item) => !item.isBuiltin && !sharedFrom(item.id)) },
      { title: "Shared with you", members: shown.filter((item) => sharedFrom(item.id)) },
      { title: "Built in", members: shown.filter((item) => item.isBuiltin) },
    ].filter(({ members }) => members.length > 0),
  );
</script>

<Page title="Templates" back="/more">
  {#snippet actions()}
    {#if can("admin")}
      <Button kind="primary" icon={Plus} label="New {kinds[kind].noun}" href={itemHref(kind, NEW)}>
        <span>New <span class="wide-only">{kinds[kind].noun}</span></span>
      </Button>
    {/if}
  {/snippet}
  <KindTabs {kind} />
  <p class="muted small">{kinds[kind].purpose}</p>
  <Loaded from={loaded}>
    {#snippet children(library)}
      {#if isSearchable}<SearchBox label="Search by name" bind:value={search} />{/if}
      {#each groups as { title, members } (title)}
        <section class="stack" aria-label={title}>
          <h2 class="eyebrow">{title}</h2>
          <div class="cards">
            {#each members as item (item.id)}
              <ItemCard {kind} {item} uses={templatesUsing(library, kind, item.id).length} />
            {/each}
          </div>
        </section>
      {:else}
        <Empty title="No {kinds[kind].noun} has that name" />
      {/each}
    {/snippet}
  </Loaded>
</Page>

<style>
  section {
    gap: var(--s2);
    margin-top: var(--s1);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    gap: var(--s3);
  }
</style>
