<script lang="ts">
  import { sumOf } from "#domain/lists.ts";
  import type { Currency } from "#domain/money/currency.ts";
  import { tiersOf } from "#domain/payouts/ladder.ts";
  import { counted, ordinal } from "#domain/words.ts";
  import { formatMoney } from "#web/platform/index.ts";
  import { Facts } from "#web/ui/index.ts";

  let { amounts, currency }: { amounts: readonly number[]; currency: Currency } = $props();
</script>

<Facts
  rows={[
    ...tiersOf(amounts).map(({ from, to, amount }) => ({
      label: from === to ? ordinal(from) : `${ordinal(from)} to ${ordinal(to)}`,
      value: formatMoney(amount, currency),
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
