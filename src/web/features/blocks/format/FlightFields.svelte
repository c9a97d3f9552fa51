<script lang="ts">
  import type { Currency } from "#domain/money/currency.ts";
  import { NumberField, SelectField } from "#web/ui/index.ts";
  import type { BlockProps, FormatLocks, FormatValue } from "../values.ts";

  interface Props extends BlockProps {
    value: FormatValue["format"]["flights"];
    currency: Currency;
    locks: FormatLocks;
  }

  let { value = $bindable(), currency, prefix = "", isReadonly, locks }: Props = $props();
  const STACKS = [
    { value: "best", label: "Their best stack" },
    { value: "first", label: "Their first stack" },
    { value: "sum", label: "All their stacks together" },
  ] as const;
</script>

<NumberField
  label="Flights"
  name="{prefix}count"
  hint={locks.flights}
  disabled={isReadonly || Boolean(locks.flights)}
  bind:value={value.count}
/>
<div class="columns" style:--column="120px">
  <NumberField
    label="Stop after level"
    name="{prefix}stopLevel"
    hint="It stops by itself."
    whenEmpty="None"
    disabled={isReadonly}
    bind:value={value.stopLevel}
  />
  <NumberField
    label="Or with this much left"
    name="{prefix}stopPercent"
    hint="Of the flight's entries."
    unit="%"
    whenEmpty="None"
    disabled={isReadonly}
    bind:value={value.stopPercent}
  />
</div>
{#if value.count > 1}
  <div class="columns" style:--column="200px">
    <SelectField
      label="Stack forward"
      name="{prefix}stackForward"
      hint={locks.bags ?? "For a player who bags in more than one flight."}
      options={[...STACKS]}
      disabled={isReadonly || Boolean(locks.bags)}
      bind:value={value.stackForward}
    />
    {#if value.stackForward !== "sum"}
      <NumberField
        label="Prize for a forfeited bag"
        name="{prefix}forfeitedBagPrize"
        hint="It comes out of the pool."
        {currency}
        disabled={isReadonly}
        bind:value={value.forfeitedBagPrize}
      />
    {/if}
  </div>
{/if}
