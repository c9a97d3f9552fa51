<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Icon } from "./types.ts";

  let {
    icon: Glyph,
    title,
    detail,
    children,
  }: { icon?: Icon; title: string; detail?: string; children?: Snippet } = $props();
</script>

<div class="empty">
  {#if Glyph}<span class="glyph"><Glyph size={22} /></span>{/if}
  <strong>{title}</strong>
  {#if detail}<p class="muted small">{detail}</p>{/if}
  {#if children}<div class="row wrap actions">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--s1);
    padding: var(--s6) var(--s4);
    text-align: center;
  }
  .glyph {
    display: flex;
    margin-bottom: var(--s2);
    padding: var(--s3);
    border-radius: 50%;
    background: var(--raised);
    color: var(--muted);
  }
  p {
    max-width: 42ch;
    text-wrap: balance;
  }
  .actions {
    justify-content: center;
    margin-top: var(--s3);
  }
</style>
