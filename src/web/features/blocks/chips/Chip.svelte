<script lang="ts">
  import { formatNumber } from "#web/platform/index.ts";
  import { inkOn } from "./colors.ts";

  let { colorHex, value, size = 40 }: { colorHex: string; value?: number; size?: number } = $props();
  const ink = $derived(inkOn(colorHex));

  /** Chips are printed "5K" in every language. */
  const face = $derived.by(() => {
    if (!value) return "";
    const [unit, letter] = value >= 1e6 ? [1e6, "M"] : value >= 1000 ? [1000, "K"] : [1, ""];
    return formatNumber(value / unit, { useGrouping: false }) + letter;
  });
</script>

<svg
  width={size}
  height={size}
  viewBox="-20 -20 40 40"
  role="img"
  aria-hidden={!value}
  aria-label={value ? `${formatNumber(value)} chip` : undefined}
>
  <circle r="19.4" fill={colorHex} stroke="var(--line-strong)" />
  <g fill="none" stroke={ink}>
    <circle
      r="16.9"
      stroke-width="4"
      pathLength="24"
      stroke-dasharray="1.4 2.6"
      stroke-dashoffset="0.7"
      opacity="0.9"
    />
    <circle r="12.8" stroke-width="0.7" opacity="0.55" />
  </g>
  <text y="0.36em" fill={ink} font-size={Math.min(12, 33 / face.length || 12)}>{face}</text>
</svg>

<style>
  text {
    font-weight: 700;
    text-anchor: middle;
  }
</style>
