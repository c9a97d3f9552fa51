<script lang="ts">
  import { NumberField } from "#web/ui/index.ts";
  import type { SalesProps } from "../values.ts";
  import CutoffFields from "./CutoffFields.svelte";
  import Extra from "./Extra.svelte";
  import LimitFields from "./LimitFields.svelte";
  import { bountyKindOf, copyOfPrice, offerWords } from "./offers.ts";
  import PriceFields from "./PriceFields.svelte";

  let { value = $bindable(), currency, prefix = "", isReadonly }: SalesProps = $props();

  function startFromBuyIn(): void {
    if (value.rebuy.chips === 0) Object.assign(value.rebuy, copyOfPrice(value.buyIn));
  }
</script>

<Extra title="Rebuys" parts={[offerWords(value.rebuy, currency)]}>
  <LimitFields subject="Rebuys" name="{prefix}rebuy.max" onoffer={startFromBuyIn} bind:max={value.rebuy.max}>
    <PriceFields
      isCompact
      bind:value={value.rebuy}
      {currency}
      prefix="{prefix}rebuy."
      hasBounty={bountyKindOf(value) !== "none" || value.rebuy.bounty > 0}
      {isReadonly}
    />
    <NumberField
      label="Largest stack that may rebuy"
      name="{prefix}rebuy.maxStack"
      hint="0 means only on busting."
      unit="chips"
      whenEmpty="Any"
      bind:value={value.rebuy.maxStack}
    />
    <CutoffFields
      bind:value={value.rebuy}
      prefix="{prefix}rebuy."
      subject="Rebuys"
      otherwise="With late registration"
    />
  </LimitFields>
</Extra>
