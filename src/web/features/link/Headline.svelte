<script lang="ts">
  import type { Icon, Tone } from "#web/ui/index.ts";

  interface Props {
    icon: Icon;
    tone?: Tone;
    title: string;
    detail?: string;
  }

  let { icon: Glyph, tone = "neutral", title, detail }: Props = $props();
</script>

<div class="row">
  <span class="toned glyph" data-tone={tone}><Glyph size={32} /></span>
  <div class="grow">
    <h2>{title}</h2>
    {#if detail}<p class="muted small">{detail}</p>{/if}
  </div>
</div>

<style>
  .row {
    gap: var(--s3);
    overflow-wrap: anywhere;
  }
  .glyph {
    display: flex;
  }
  h2 {
    font-size: var(--text-l);
    line-height: 1.25;
  }
</style>
