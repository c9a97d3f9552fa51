<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Snippet } from "svelte";

  /** Keeps what few need out of the way. A form opens it when a field inside is refused. */
  let {
    title,
    summary,
    isOpen = $bindable(false),
    children,
  }: { title: string; summary?: string; isOpen?: boolean; children: Snippet } = $props();
</script>

<details bind:open={isOpen}>
  <summary class="row">
    <span class="muted chevron"><ChevronRight size={16} /></span>
    <strong>{title}</strong>
    {#if summary}<span class="muted small grow truncate aside">{summary}</span>{/if}
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    min-height: var(--touch);
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .chevron {
    display: flex;
    transition: transform var(--quick);
  }
  details[open] > summary .chevron {
    transform: rotate(90deg);
  }
  .aside {
    text-align: right;
  }
  div {
    padding: var(--s1) 0 var(--s2);
  }
</style>
