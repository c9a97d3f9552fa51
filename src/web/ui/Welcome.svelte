<script lang="ts">
  import type { Snippet } from "svelte";
  import Logo from "./Logo.svelte";

  /** A screen with no console around it: logging in, and first set-up. */
  let { title, detail, children }: { title: string; detail?: string; children?: Snippet } = $props();
</script>

<main>
  <div class="stack column">
    <header>
      <Logo size={52} />
      <h1>{title}</h1>
      {#if detail}<p class="muted">{detail}</p>{/if}
    </header>
    {@render children?.()}
  </div>
</main>

<style>
  main {
    display: grid;
    min-height: 100dvh;
    padding: var(--s5) var(--s4);
    place-items: center;
    background: radial-gradient(
      ellipse 70% 45% at 50% 0,
      color-mix(in srgb, var(--accent) 9%, transparent),
      transparent
    );
  }
  .column {
    width: min(100%, 360px);
    gap: var(--s5);
  }
  header {
    text-align: center;
  }
  h1 {
    margin-top: var(--s2);
    font-size: 1.625rem;
    letter-spacing: -0.025em;
  }
</style>
