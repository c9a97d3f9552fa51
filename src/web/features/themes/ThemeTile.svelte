<script lang="ts">
  import type { ThemeView } from "#contract/themes.ts";
  import { publicImageUrl } from "#web/features/media/index.ts";
  import { Badge } from "#web/ui/index.ts";
  import { fontFamilies } from "./fonts.ts";

  let { theme, isChosen, onchoose }: { theme: ThemeView; isChosen: boolean; onchoose: () => void } = $props();
  const { name, colors, font, logoId, backgroundId, backgroundStrength, isDefault } = $derived(theme);
</script>

<button type="button" aria-pressed={isChosen} onclick={onchoose}>
  <!-- A sketch: a hundred real TVs would be too much for one page. -->
  <span class="sketch" style:background={colors.background}>
    {#if backgroundId}
      <img
        class="picture"
        alt=""
        loading="lazy"
        src={publicImageUrl(backgroundId)}
        style:opacity="{backgroundStrength}%"
      />
    {/if}
    <svg viewBox="0 0 160 90" aria-hidden="true" style:font-family={fontFamilies[font]}>
      {#if logoId}<image href={publicImageUrl(logoId)} x="6" y="5" width="28" height="12" />{/if}
      <text x="80" y="20" font-size="7" letter-spacing="0.8" fill={colors.accent}>LEVEL 9</text>
      <text x="80" y="51" font-size="32" fill={colors.text}>23:41</text>
      <path d="M42 58h76" stroke={colors.quiet} opacity="0.3" />
      <path d="M42 58h46" stroke={colors.accent} />
      <text x="80" y="75" font-size="13" fill={colors.text}>800 / 1,600</text>
    </svg>
  </span>
  <span class="row caption">
    <span class="grow truncate">{name}</span>
    {#if isDefault}<Badge tone="success">Default</Badge>{/if}
  </span>
</button>

<style>
  button {
    display: block;
    min-width: 0;
    padding: 0;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
    text-align: start;
  }
  button:hover {
    box-shadow: 0 0 0 1px var(--line-strong);
  }
  button[aria-pressed="true"] {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .sketch {
    position: relative;
    display: block;
    aspect-ratio: 16 / 9;
  }
  .picture,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  svg {
    font-weight: 600;
    stroke-linecap: round;
    stroke-width: 1.6;
    text-anchor: middle;
  }
  .caption {
    min-height: 38px;
    padding: 0 var(--s2) 0 var(--s3);
    font-weight: 550;
  }
</style>
