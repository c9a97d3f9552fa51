<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Icon, Tone } from "./types.ts";

  interface Props {
    tone?: Tone;
    icon?: Icon;
    title: string;
    actions?: Snippet;
    children?: Snippet;
  }

  let { tone = "info", icon: Glyph, title, actions, children }: Props = $props();
</script>

<div class="notice" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
  <div class="words">
    {#if Glyph}<span class="toned glyph"><Glyph size={18} /></span>{/if}
    <div class="grow">
      <strong>{title}</strong>
      {#if children}<div class="small">{@render children()}</div>{/if}
    </div>
  </div>
  {#if actions}<div class="row wrap actions">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--s3);
    padding: var(--s3);
    border: 1px solid color-mix(in srgb, var(--tone) 35%, transparent);
    border-radius: var(--radius-l);
    background: color-mix(in srgb, var(--tone) 9%, var(--panel));
  }
  .words {
    display: flex;
    flex: 999 1 240px;
    gap: var(--s3);
  }
  .glyph {
    display: flex;
    padding-top: 2px;
  }
  .actions {
    flex: 1 1 auto;
  }
  .actions > :global(*) {
    flex: 1 1 auto;
  }
</style>
