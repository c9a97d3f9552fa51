<script lang="ts">
  import type { NightWorking } from "#contract/standings.ts";
  import { ordinal } from "#domain/words.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Facts } from "#web/ui/index.ts";
  import { formatDay } from "../words.ts";
  import Values from "./Values.svelte";

  let { night }: { night: NightWorking } = $props();
  const { parts, weight } = $derived(night);
  const exact = (points: number): string => formatNumber(points, { maximumFractionDigits: 4 });
  const part = (label: string, points: number): false | { label: string; value: string } =>
    points !== 0 && { label, value: exact(points) };
</script>

<p>
  <strong>{night.name}</strong><br /><span class="muted small">
    {formatDay(night.date)} · {ordinal(night.place ?? 0)} of {night.players}
  </span>
</p>
<Facts
  rows={[
    night.formula !== null && { label: "By the formula", value: exact(parts.formula) },
    part("For knockouts", parts.knockouts),
    part("For purchases", parts.purchases),
    part("With prizes", parts.prizes),
    weight !== 1 && { label: "The night's weight", value: `× ${exact(weight)}` },
    part("Adjusted by hand", parts.adjustment),
    {
      label: night.isCounted ? "Points" : "Points, not among their best",
      value: exact(night.points),
      isTotal: true,
    },
  ]}
/>
{#if night.formula}<Values formula={night.formula} values={[...night.inputs, ...night.assigned]} />{/if}
<Button href="/tournaments/{night.tournamentId}">The night's results</Button>
