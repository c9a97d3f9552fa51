<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Icon } from "#web/ui/types.ts";

  interface Props {
    icon: Icon;
    title: string;
    detail?: string | undefined;
    children?: Snippet;
  }

  /** Says why there is nothing to show. */
  let { icon: Glyph, title, detail, children }: Props = $props();
</script>

<div class="blank stack">
  <span class="icon muted"><Glyph size={28} /></span>
  <strong>{title}</strong>
  {#if detail}<p class="muted small">{detail}</p>{/if}
  {@render children?.()}
</div>

<style>
  .blank {
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--s2);
    padding: var(--s6) var(--s5);
    text-align: center;
  }
  .icon {
    display: flex;
    margin-bottom: var(--s2);
    padding: 18px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--text) 8%, transparent);
  }
  strong {
    font-size: var(--text-l);
  }
</style>
