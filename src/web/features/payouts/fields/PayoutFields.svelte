<script lang="ts" generics="Rules extends Omit<SettingsView['payouts'], 'roundingUnit'>">
  import type { SettingsView } from "#contract/tournaments.ts";
  import { sumOf } from "#domain/lists.ts";
  import type { Currency } from "#domain/money/currency.ts";
  import { Card, Segmented, SelectField, Switch } from "#web/ui/index.ts";
  import AmountsFields from "./AmountsFields.svelte";
  import BracketsFields from "./BracketsFields.svelte";
  import BubbleFields from "./BubbleFields.svelte";
  import ExtrasFields from "./ExtrasFields.svelte";
  import GeneratorFields from "./GeneratorFields.svelte";
  import PayoutExample from "./PayoutExample.svelte";
  import SharesFields from "./SharesFields.svelte";

  interface Props {
    value: Rules;
    currency: Currency;
    /** Tonight's prize pool, where there is one. */
    pool?: number;
    prefix?: string;
    isReadonly?: boolean;
  }

  let { value = $bindable(), currency, pool, prefix = "", isReadonly }: Props = $props();

  const methods = [
    { value: "brackets", label: "Brackets", hint: "Shares that depend on the size of the field." },
    { value: "basisPoints", label: "Shares", hint: "The same shares, whatever the field." },
    { value: "percentOfField", label: "% of field", hint: "Round prizes, generated for any field." },
    { value: "amounts", label: "Fixed", hint: "Prizes that you set yourself." },
  ];
  const method = $derived(
    value.basisPoints
      ? "basisPoints"
      : value.amounts
        ? "amounts"
        : value.percentOfField
          ? "percentOfField"
          : "brackets",
  );

  /** What was typed under another method, in case the director comes back to it. */
  const aside = {
    basisPoints: [5000, 3000, 2000],
    amounts: null as number[] | null,
    percentOfField: { paidPercent: 15, smallestPrize: null as number | null, firstToSecond: 1.6 },
  };

  /** A start that adds up to tonight's pool. */
  function firstAmounts(): number[] {
    const unit = 10 ** currency.exponent;
    const sum = pool && pool >= 10 * unit ? pool : 1000 * unit;
    const rest = [0.3, 0.2].map((share) => Math.floor((sum * share) / unit) * unit);
    return [sum - sumOf(rest, (amount) => amount), ...rest];
  }

  function choose(chosen: string): void {
    aside.amounts = value.amounts ?? aside.amounts;
    value.amounts = chosen === "amounts" ? (aside.amounts ?? firstAmounts()) : null;
    aside.basisPoints = value.basisPoints ?? aside.basisPoints;
    aside.percentOfField = value.percentOfField ?? aside.percentOfField;
    value.basisPoints = chosen === "basisPoints" ? aside.basisPoints : null;
    value.percentOfField = chosen === "percentOfField" ? aside.percentOfField : null;
  }
</script>

<Card title="How the pool is shared">
  {#if !isReadonly}<div class="methods">
      <Segmented label="Method" options={methods} bind:value={() => method, choose} />
    </div>{/if}
  <p class="muted small">{methods.find((each) => each.value === method)?.hint}</p>
  {#if value.basisPoints}
    <SharesFields name="{prefix}basisPoints" {isReadonly} bind:shares={value.basisPoints} />
  {:else if value.amounts}
    <AmountsFields
      name="{prefix}amounts"
      {currency}
      {pool}
      remainder={value.remainder}
      {isReadonly}
      bind:amounts={value.amounts}
    />
  {:else if value.percentOfField}
    <GeneratorFields
      name="{prefix}percentOfField"
      {currency}
      {isReadonly}
      bind:value={value.percentOfField}
    />
  {/if}
  {#if method === "brackets" || method === "percentOfField"}
    <Switch
      label="Count re-entries in the field"
      hint="Casinos do. Off, each player counts once."
      disabled={isReadonly}
      bind:checked={value.countEntries}
    />
  {/if}
  {#if method !== "percentOfField"}
    <SelectField
      label={method === "amounts" ? "What the pool has over" : "What rounding leaves over"}
      options={[
        { value: "first", label: "All to first place" },
        {
          value: "spread",
          label: method === "amounts" ? "Shared in proportion" : "One unit each, from the top",
        },
      ]}
      disabled={isReadonly}
      bind:value={value.remainder}
    />
  {/if}
</Card>
{#if method === "brackets"}
  <BracketsFields
    name="{prefix}brackets"
    counting={value.countEntries ? "entries" : "players"}
    {isReadonly}
    bind:brackets={value.brackets}
  />
{/if}
<Card title="Other prizes">
  <div>
    <BubbleFields name="{prefix}bubblePrize" {currency} {isReadonly} bind:prize={value.bubblePrize} />
    <ExtrasFields name="{prefix}extras" {isReadonly} bind:extras={value.extras} />
  </div>
</Card>
<PayoutExample rules={value} {currency} />

<style>
  /* All four fit on the narrowest phone. */
  .methods :global(label > span) {
    padding-inline: var(--s1);
  }
</style>
