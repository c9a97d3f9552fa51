<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Tone } from "./types.ts";

  let { tone = "neutral", children }: { tone?: Tone; children: Snippet } = $props();
</script>

<span data-tone={tone}>{@render children()}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--s1);
    padding: 2px var(--s2);
    border-radius: 6px;
    background: var(--tint);
    color: var(--tone);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
