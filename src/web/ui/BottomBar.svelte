<script lang="ts">
  import type { Snippet } from "svelte";

  /** Links or buttons, each with an `.icon` and a word. A button that stands for this page has the class `here`. */
  let { children }: { children: Snippet } = $props();
</script>

<nav class="narrow-only" aria-label="Main">{@render children()}</nav>

<style>
  nav {
    position: fixed;
    z-index: 20;
    inset: auto 0 0;
    display: flex;
    height: var(--tab-bar);
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--chrome);
  }
  nav > :global(*) {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 2px;
    outline-offset: -3px;
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 550;
  }
  nav :global(.icon) {
    display: flex;
    padding: var(--s1) var(--s4);
    border-radius: 14px;
  }
  nav > :global(:is([aria-current], .here)) {
    color: var(--accent);
  }
  nav > :global(:is([aria-current], .here) .icon) {
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }
</style>
