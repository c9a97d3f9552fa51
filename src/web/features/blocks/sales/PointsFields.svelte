<script lang="ts">
  import { formatNumber } from "#web/platform/index.ts";
  import type { SalesProps } from "../values.ts";
  import Extra from "./Extra.svelte";
  import PointsRow from "./PointsRow.svelte";

  let { value = $bindable(), prefix = "" }: SalesProps = $props();

  const purchases = $derived([
    { label: "Buy-in", path: "buyIn", price: value.buyIn },
    ...value.profiles.map((price, index) => ({
      label: price.name || "Other price",
      path: `profiles.${index}`,
      price,
    })),
    ...(value.rebuy.max === 0 ? [] : [{ label: "Rebuy", path: "rebuy", price: value.rebuy }]),
    ...(value.addOn.max === 0 ? [] : [{ label: "Add-on", path: "addOn", price: value.addOn }]),
  ]);
  const signed = (points: number): string =>
    formatNumber(points, { signDisplay: "always", maximumFractionDigits: 4 });
</script>

<Extra
  title="League points"
  parts={purchases.map(({ label, price: { points = 0 } }) => points !== 0 && `${label} ${signed(points)}`)}
>
  <p class="muted small">For making a purchase, on top of the points for a place.</p>
  {#each purchases as { label, path, price } (price)}
    <PointsRow
      {label}
      name="{prefix}{path}.points"
      bind:points={() => price.points ?? 0, (points) => (price.points = points)}
    />
  {/each}
</Extra>
