<script lang="ts">
  import { sumOf } from "#domain/lists.ts";
  import { formatMoney, formatNumber } from "#web/platform/index.ts";
  import { NumberField } from "#web/ui/index.ts";
  import type { SalesProps } from "../values.ts";
  import Extra from "./Extra.svelte";
  import RakeFields from "./RakeFields.svelte";

  let { value = $bindable(), currency, prefix = "", isReadonly }: SalesProps = $props();
  const { guarantee, houseContribution, fixedRake, withheldBasisPoints } = $derived(value.pool);
  const rake = $derived(sumOf(fixedRake, (split) => split.amount));
</script>

<Extra
  title="Prize pool"
  parts={[
    guarantee > 0 && `${formatMoney(guarantee, currency)} guaranteed`,
    houseContribution > 0 && `${formatMoney(houseContribution, currency)} added`,
    rake > 0 && `${formatMoney(rake, currency)} fixed rake`,
    withheldBasisPoints > 0 && `${formatNumber(withheldBasisPoints / 100)} % to the season`,
  ]}
  whenUnset="No guarantee"
>
  <div class="columns" style:--column="120px">
    <NumberField
      label="Guarantee"
      name="{prefix}pool.guarantee"
      hint="The house makes the pool up to this."
      {currency}
      bind:value={value.pool.guarantee}
    />
    <NumberField
      label="House adds"
      name="{prefix}pool.houseContribution"
      hint="Whatever the field."
      {currency}
      bind:value={value.pool.houseContribution}
    />
  </div>
  <RakeFields
    isCompact
    title="Fixed rake"
    detail="taken from the pool once"
    name="{prefix}pool.fixedRake"
    {currency}
    {isReadonly}
    bind:splits={value.pool.fixedRake}
  />
  <NumberField
    label="Kept for the season"
    name="{prefix}pool.withheldBasisPoints"
    hint="Of the pool after fixed rake."
    decimals={2}
    unit="%"
    bind:value={value.pool.withheldBasisPoints}
  />
</Extra>
