<script lang="ts">
  import type { BlindStructureView } from "#contract/templates.ts";
  import { Chip } from "#web/features/blocks/index.ts";
  import { formatMoney } from "#web/platform/index.ts";
  import type { Item } from "./library.ts";

  /** A block as a small picture, in the tone around it. The summary beside it says the same in words. */
  let { item }: { item: Item } = $props();
  const MOST_BARS = 60;

  /** On a log scale, where steady growth is a straight slope. Breaks are gaps. */
  function slope({ levels }: BlindStructureView): number[] {
    const stakes = levels
      .slice(0, MOST_BARS)
      .map((level) => (level.levelType === "break" ? 0 : level.bigBlind || (level.stud?.completion ?? 0)));
    const least = Math.min(...stakes.filter(Boolean));
    return stakes.map((stake) => stake && 0.5 + Math.log(stake / least));
  }

  const bars = $derived.by(() => {
    if ("levels" in item) return slope(item);
    if (!("brackets" in item) || (item.percentOfField && !item.basisPoints && !item.amounts)) return [];
    const shares =
      item.basisPoints ??
      item.amounts ??
      item.brackets.at(-1)?.tiers.map((tier) => tier.percentageBasisPoints);
    return shares?.slice(0, MOST_BARS) ?? [];
  });
  const tallest = $derived(Math.max(...bars));
</script>

<span class="glance" aria-hidden="true">
  {#if "denominations" in item}
    {#each item.denominations.slice(0, 8) as { value, colorHex } (value)}
      <Chip {colorHex} {value} size={32} />
    {/each}
  {:else if "formula" in item}
    <span class="figure small truncate">{item.formula}</span>
  {:else if "buyIn" in item}
    <span class="toned headline">{formatMoney(item.buyIn.amount)}</span>
  {:else if "brackets" in item && item.percentOfField && !item.basisPoints && !item.amounts}
    <span class="toned headline">{item.percentOfField.paidPercent} %</span>
  {:else}
    {#each bars as height, index (index)}<span class="bar" style:height="{(100 * height) / tallest}%"
      ></span>{/each}
  {/if}
</span>

<style>
  .glance {
    display: flex;
    align-items: flex-end;
    gap: 2px;
    height: 32px;
    overflow: hidden;
  }
  .bar {
    flex: 1;
    max-width: 22px;
    border-radius: 2px 2px 0 0;
    background: color-mix(in srgb, var(--tone) 70%, transparent);
  }
  .glance > :global(svg) {
    flex: 0 1 auto;
    min-width: 0;
  }
  .headline {
    font-size: var(--text-xl);
    font-weight: 650;
    letter-spacing: -0.02em;
    white-space: nowrap;
  }
</style>
