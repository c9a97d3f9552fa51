<script lang="ts">
  import type { Rules } from "#domain/leagues/rules.ts";
  import { TOTAL_PRESETS, totalVocabulary } from "#domain/leagues/total.ts";
  import { NumberField, Segmented } from "#web/ui/index.ts";
  import FormulaField from "./FormulaField.svelte";

  type Total = Rules["total"];

  /** `name` is its path in the request. */
  let { value = $bindable(), name }: { value: Total; name: string } = $props();
  /** What was typed under one method is still there on coming back to it. */
  const kept: Record<Total["method"], Total> = {
    sum: { method: "sum" },
    best: { method: "best", count: 10 },
    formula: { method: "formula", formula: "average(scores)" },
  };

  function choose(method: Total["method"]): void {
    kept[value.method] = $state.snapshot(value);
    value = kept[method];
  }
</script>

<Segmented
  label="Season total"
  options={[
    { value: "sum", label: "All nights" },
    { value: "best", label: "Best nights" },
    { value: "formula", label: "Formula" },
  ]}
  bind:value={() => value.method, choose}
/>
{#if value.method === "best"}
  <NumberField
    label="Nights that count"
    name="{name}.count"
    bind:value={
      () => (value.method === "best" ? value.count : 0), (count) => (value = { method: "best", count })
    }
  />
{:else if value.method === "formula"}
  <FormulaField
    label="Formula for the total"
    name="{name}.formula"
    words={totalVocabulary}
    groups={{ "The season": totalVocabulary.variables }}
    presets={TOTAL_PRESETS}
    bind:value={
      () => (value.method === "formula" ? value.formula : ""),
      (formula) => (value = { method: "formula", formula })
    }
  />
{/if}
