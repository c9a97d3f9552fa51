<script lang="ts">
  import { NumberField } from "#web/ui/index.ts";
  import type { SalesProps } from "../values.ts";
  import CutoffFields from "./CutoffFields.svelte";
  import Extra from "./Extra.svelte";
  import LimitFields from "./LimitFields.svelte";
  import { afterRake, offerWords } from "./offers.ts";
  import PriceFields from "./PriceFields.svelte";

  let { value = $bindable(), currency, prefix = "", isReadonly }: SalesProps = $props();

  function startFromBuyIn(): void {
    const { addOn, buyIn, lateRegistration } = value;
    if (addOn.chips > 0) return;
    addOn.amount = Math.max(0, afterRake(buyIn) - buyIn.bounty);
    addOn.chips = buyIn.chips;
    addOn.afterLevel = lateRegistration.untilLevel === 0 ? null : lateRegistration.untilLevel;
  }
</script>

<Extra title="Add-ons" parts={[offerWords(value.addOn, currency)]}>
  <LimitFields subject="Add-ons" name="{prefix}addOn.max" onoffer={startFromBuyIn} bind:max={value.addOn.max}>
    <PriceFields isCompact bind:value={value.addOn} {currency} prefix="{prefix}addOn." {isReadonly} />
    <NumberField
      label="Open after level"
      name="{prefix}addOn.afterLevel"
      whenEmpty="From the start"
      bind:value={value.addOn.afterLevel}
    />
    <CutoffFields
      bind:value={value.addOn}
      prefix="{prefix}addOn."
      subject="Add-ons"
      otherwise={value.addOn.afterLevel === null
        ? "With late registration"
        : "With the break after that level"}
    />
  </LimitFields>
</Extra>
