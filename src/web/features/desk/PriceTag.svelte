<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Tone } from "#web/ui/index.ts";

  /** Ends a row that sells: the price is the confirmation. */
  let { tone = "success", children }: { tone?: Tone; children: Snippet } = $props();
</script>

<span class={{ toned: tone !== "neutral" }} data-tone={tone}>{@render children()}</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s1);
    padding: 6px var(--s3);
    border-radius: var(--radius);
    background: var(--tint);
    font-weight: 650;
  }
</style>
