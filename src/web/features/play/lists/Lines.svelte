<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { words } from "../words/index.ts";
  import type { Paged } from "./paged.svelte.ts";

  let { list, title, line }: { list: Paged<Item>; title: string; line: Snippet<[Item]> } = $props();
</script>

{#if list.items?.length}
  <h2 class="eyebrow">{title} · {list.total}</h2>
  <ul class="panel lines" aria-label={title}>
    {#each list.items as item, index (index)}<li>{@render line(item)}</li>{/each}
  </ul>
  {#if list.items.length < list.total}
    <button class="action" onclick={list.showMore}>{words.current.showMore}</button>
  {/if}
{/if}
