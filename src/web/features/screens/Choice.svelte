<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { Snippet } from "svelte";

  let { isChosen, onclick, children }: { isChosen: boolean; onclick: () => void; children: Snippet } =
    $props();
</script>

<button type="button" class="row" data-tone="success" aria-pressed={isChosen} {onclick}>
  <span class="grow">{@render children()}</span>
  <span class="toned mark"><Check size={16} /></span>
</button>

<style>
  button {
    min-height: var(--touch);
    padding: 0 var(--s2) 0 var(--s3);
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--line-strong);
    color: var(--muted);
    font-weight: 500;
    line-height: 1.2;
    transition: background var(--quick);
  }
  [aria-pressed="true"] {
    background: var(--tint);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--tone) 45%, transparent);
    color: var(--text);
  }
  .mark {
    display: flex;
  }
  [aria-pressed="false"] .mark {
    visibility: hidden;
  }
</style>
