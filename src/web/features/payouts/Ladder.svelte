<script lang="ts">
  import { sumOf } from "#domain/lists.ts";
  import type { Currency } from "#domain/money/currency.ts";
  import { tiersOf, type Tier } from "#domain/payouts/ladder.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { formatMoney } from "#web/platform/index.ts";
  import { Facts } from "#web/ui/index.ts";

  interface Props {
    amounts: readonly number[];
    currency: Currency;
    /** What the format calls these places, such as "Semi-finals". */
    noteOf?: (tier: Tier) => string | undefined;
  }

  let { amounts, currency, noteOf }: Props = $props();

  function labelOf(tier: Tier): string {
    const places =
      tier.from === tier.to ? ordinal(tier.from) : `${ordinal(tier.from)} to ${ordinal(tier.to)}`;
    return [places, noteOf?.(tier)].filter(Boolean).join(" · ");
  }
</script>

<Facts
  rows={[
    ...tiersOf(amounts).map((tier) => ({
      label: labelOf(tier),
      value: formatMoney(tier.amount, currency),
    })),
    {
      label: `${counted(amounts.length, "place")} paid`,
      value: formatMoney(
        sumOf(amounts, (amount) => amount),
        currency,
      ),
      isTotal: true,
    },
  ]}
/>
