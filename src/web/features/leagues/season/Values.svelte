<script lang="ts">
  import type { NightWorking } from "#contract/standings.ts";
  import { formatNumber } from "#web/platform/index.ts";

  type Named = NightWorking["inputs"][number];

  /** A formula, with what it read and what it made on the way. */
  let { formula, values }: { formula: string; values: Named[] } = $props();
  const figure = (value: number): string => formatNumber(value, { maximumFractionDigits: 4 });
  const shown = ({ value }: Named): string =>
    typeof value === "string" ? value : [value].flat().map(figure).join("; ");
</script>

<pre>{formula}</pre>
<ul class="row wrap small">
  {#each values as each, index (index)}<li><span class="muted">{each.name} =</span> {shown(each)}</li>{/each}
</ul>

<style>
  pre {
    padding: var(--s2) var(--s3);
    border-radius: var(--radius);
    background: var(--well);
    font: var(--text-s) / 1.5 var(--mono);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }
  ul {
    gap: 2px var(--s4);
    font-family: var(--mono);
  }
</style>
