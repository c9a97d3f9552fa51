<script lang="ts" generics="Value extends PriceValue">
  import { sumOf } from "#domain/lists.ts";
  import type { Currency } from "#domain/money/currency.ts";
  import { formatMoney } from "#web/platform/index.ts";
  import { Facts, NumberField, useFault } from "#web/ui/index.ts";
  import type { BlockProps, PriceValue } from "../values.ts";
  import BountyAmountFields from "./BountyAmountFields.svelte";
  import RakeFields from "./RakeFields.svelte";

  interface Props extends BlockProps {
    value: Value;
    currency: Currency;
    chipsLabel?: string;
    /** Offers the bounty and its chips too. */
    hasBounty?: boolean;
    /** Keeps the kinds of rake behind one button. */
    isCompact?: boolean;
  }

  let {
    value = $bindable(),
    currency,
    chipsLabel = "Chips",
    hasBounty,
    isCompact,
    prefix = "",
    isReadonly,
  }: Props = $props();
  const rake = $derived(sumOf(value.rake, (split) => split.amount));
  const toPool = $derived(value.amount - rake - value.bounty);
  const money = (amount: number): string => formatMoney(amount, currency);

  // A price refused for its rake is as often mended at the rake.
  const amountFault = useFault(() => `${prefix}amount`);
</script>

<div class="columns" style:--column="120px">
  <NumberField
    label="Price"
    name="{prefix}amount"
    hint={value.bounty > 0 ? "Rake and bounty included." : "Rake included."}
    {currency}
    bind:value={value.amount}
  />
  <NumberField label={chipsLabel} name="{prefix}chips" bind:value={value.chips} />
</div>
{#if hasBounty}<BountyAmountFields bind:value {currency} {prefix} />{/if}
<RakeFields
  bind:splits={value.rake}
  name="{prefix}rake"
  {currency}
  {isReadonly}
  {isCompact}
  onchange={amountFault.clear}
/>
<div class="split">
  <Facts
    rows={[
      { label: "The player pays", value: money(value.amount) },
      rake > 0 && { label: "Rake", value: money(rake) },
      value.bounty > 0 && { label: "Bounty", value: money(value.bounty) },
      { label: "To the prize pool", value: money(Math.max(0, toPool)), isTotal: true },
    ]}
  />
  {#if toPool < 0}<p class="small toned" data-tone="danger">
      That takes {money(-toPool)} more than the price.
    </p>{/if}
</div>

<style>
  .split {
    padding: var(--s2) var(--s3);
    border-radius: var(--radius);
    background: var(--well);
  }
</style>
