<script lang="ts">
  import type { SettingsView } from "#contract/tournaments.ts";
  import type { Currency } from "#domain/money/currency.ts";
  import { NumberField } from "#web/ui/index.ts";

  interface Props {
    value: NonNullable<SettingsView["payouts"]["percentOfField"]>;
    name: string;
    currency: Currency;
    isReadonly?: boolean;
  }

  let { value = $bindable(), name, currency, isReadonly }: Props = $props();
</script>

<div class="columns" style:--column="140px">
  <NumberField
    label="Field paid"
    name="{name}.paidPercent"
    decimals={2}
    unit="%"
    disabled={isReadonly}
    bind:value={
      () => Math.round(value.paidPercent * 100), (hundredths) => (value.paidPercent = hundredths / 100)
    }
  />
  <NumberField
    label="Smallest prize"
    name="{name}.smallestPrize"
    {currency}
    whenEmpty="Automatic"
    disabled={isReadonly}
    bind:value={value.smallestPrize}
  />
  <NumberField
    label="First over second"
    name="{name}.firstToSecond"
    decimals={2}
    unit="×"
    disabled={isReadonly}
    bind:value={
      () => Math.round(value.firstToSecond * 100), (hundredths) => (value.firstToSecond = hundredths / 100)
    }
  />
</div>
