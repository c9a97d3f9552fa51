<script lang="ts" generics="Value extends PriceValue">
  import type { Currency } from "#domain/money/currency.ts";
  import { NumberField } from "#web/ui/index.ts";
  import type { PriceValue } from "../values.ts";
  import { setBounty } from "./offers.ts";

  let {
    value = $bindable(),
    currency,
    prefix,
  }: { value: Value; currency: Currency; prefix: string } = $props();
</script>

<div class="columns" style:--column="120px">
  <NumberField
    label="Bounty amount"
    name="{prefix}bounty"
    hint="Part of the price."
    {currency}
    bind:value={() => value.bounty, (amount) => setBounty(value, amount)}
  />
  <NumberField
    label="Bounty chips"
    name="{prefix}bountyChips"
    disabled={value.bounty === 0}
    bind:value={() => value.bountyChips ?? 1, (count) => (value.bountyChips = count)}
  />
</div>
