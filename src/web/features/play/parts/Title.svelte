<script lang="ts">
  import { venue } from "../venue/topics.ts";

  /** A page's heading. `tab` names it to the browser, where that differs. */
  let { text, tab = text }: { text: string; tab?: string } = $props();
</script>

<svelte:head><title>{tab} · {venue.current?.name ?? "Felt"}</title></svelte:head>

<h1>{text}</h1>

<style>
  h1 {
    display: -webkit-box;
    overflow: hidden;
    padding: 0 var(--s1);
    font-size: var(--text-xl);
    font-weight: 700;
    line-height: 1.25;
    letter-spacing: -0.02em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
