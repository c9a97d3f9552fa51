<script lang="ts">
  import type { SettingsView } from "#contract/tournaments.ts";
  import type { Currency } from "#domain/money/currency.ts";
  import { formatMoney } from "#web/platform/index.ts";
  import { Disclosure, NumberField, SelectField } from "#web/ui/index.ts";

  interface Props {
    prize: SettingsView["payouts"]["bubblePrize"];
    name: string;
    currency: Currency;
    isReadonly?: boolean;
  }

  let { prize = $bindable(), name, currency, isReadonly }: Props = $props();
  /** Outlasts an emptied amount, so that retyping it keeps who pays. */
  let lastPayer: NonNullable<Props["prize"]>["paidBy"] = "pool";

  function setAmount(amount: number | null): void {
    lastPayer = prize?.paidBy ?? lastPayer;
    prize = amount === null ? null : { amount, paidBy: lastPayer };
  }
</script>

<Disclosure title="Bubble prize" summary={prize ? formatMoney(prize.amount, currency) : "None"}>
  <p class="muted small">For the first place out of the money. It is never more than the place above.</p>
  <div class="columns" style:--column="120px">
    <NumberField
      label="The bubble gets"
      name="{name}.amount"
      whenEmpty="Nothing"
      {currency}
      disabled={isReadonly}
      bind:value={() => prize?.amount ?? null, setAmount}
    />
    {#if prize}
      <SelectField
        label="Paid by"
        options={[
          { value: "pool", label: "The pool" },
          { value: "first", label: "First place" },
          { value: "house", label: "The house" },
        ]}
        disabled={isReadonly}
        bind:value={prize.paidBy}
      />
    {/if}
  </div>
</Disclosure>
