<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title?: string;
    /** Rows and tables run to the edges. */
    isFlush?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, isFlush, actions, children }: Props = $props();
</script>

<section aria-label={title}>
  {#if title}
    <header class="row">
      <h2 class="eyebrow grow">{title}</h2>
      {@render actions?.()}
    </header>
  {/if}
  <div class={isFlush ? "flush" : "padded stack"}>{@render children()}</div>
</section>

<style>
  section {
    min-width: 0;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  header {
    min-height: 44px;
    padding: 0 var(--s1) 0 var(--s4);
  }
  .padded {
    padding: var(--s4);
  }
  header + .padded {
    padding-top: 0;
  }
  header + .flush {
    border-top: 1px solid var(--line);
  }
</style>
