<script lang="ts">
  import { POINTS_PRESETS } from "#domain/points/presets.ts";
  import { POINTS_VARIABLES, pointsVocabulary } from "#domain/points/vocabulary.ts";
  import FormulaField from "./FormulaField.svelte";

  let {
    value = $bindable(),
    name,
    isReadonly,
  }: { value: string; name?: string; isReadonly?: boolean } = $props();
</script>

<FormulaField
  label="Points formula"
  {name}
  {isReadonly}
  words={pointsVocabulary}
  groups={POINTS_VARIABLES}
  presets={POINTS_PRESETS}
  bind:value
/>
