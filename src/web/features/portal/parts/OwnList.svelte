<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { me } from "../me.svelte.ts";
  import { words } from "../words/index.ts";

  const PAGE = 20;
  /** The largest page that the venue gives. */
  const MOST = 1000;

  interface Props {
    load: (limit: number) => Promise<{ items: Item[]; nextCursor: string | null }>;
    empty: string;
    row: Snippet<[Item]>;
  }

  /** The newest of a player's own list, fetched again whenever their profile is. */
  let { load, empty, row }: Props = $props();
  let limit = $state(PAGE);
  let page = $state.raw<Awaited<ReturnType<Props["load"]>>>();
  let hasFailed = $state(false);
  let tries = $state(0);

  $effect(() => {
    void [me.profile, tries];
    let isLatest = true;
    load(limit).then(
      (loaded) => isLatest && ([page, hasFailed] = [loaded, false]),
      () => isLatest && (hasFailed = true),
    );
    return () => (isLatest = false);
  });
</script>

{#if page?.items.length === 0}
  <p class="padded muted">{empty}</p>
{:else if page}
  <ul class="lines">
    {#each page.items as item, index (index)}<li>{@render row(item)}</li>{/each}
  </ul>
{/if}
{#if hasFailed}
  <div class="padded stack">
    <p class="toned" data-tone="danger" role="alert">{words.current.noAnswer}</p>
    <button type="button" class="action" onclick={() => tries++}>{words.current.retry}</button>
  </div>
{:else if page?.nextCursor && limit < MOST}
  <div class="padded stack">
    <button type="button" class="action" onclick={() => (limit = Math.min(MOST, limit * 2))}>
      {words.current.showMore}
    </button>
  </div>
{/if}
