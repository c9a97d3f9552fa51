<script lang="ts">
  import { untrack } from "svelte";
  import { NumberField, SelectField } from "#web/ui/index.ts";

  let { points = $bindable(), label, name }: { points: number; label: string; name: string } = $props();
  const PARTS = 10_000;

  // A phone's number pad has no minus, so the sign is a choice, which must outlast a figure of zero.
  let chosenSign = $state(untrack(() => (points < 0 ? -1 : 1)));
  const sign = $derived(Math.sign(points) || chosenSign);

  function set(newSign: number, size: number): void {
    chosenSign = newSign;
    points = size && newSign * size;
  }
</script>

<div class="columns" style:--column="120px">
  <SelectField
    {label}
    options={[
      { value: 1, label: "Earns" },
      { value: -1, label: "Costs" },
    ]}
    bind:value={() => sign, (chosen) => set(chosen, Math.abs(points))}
  />
  <NumberField
    label="{label} points"
    {name}
    decimals={4}
    bind:value={() => Math.round(Math.abs(points) * PARTS), (parts) => set(sign, parts / PARTS)}
  />
</div>
