<script lang="ts">
  import { Ladder } from "#web/features/payouts/index.ts";
  import { api, venue } from "#web/platform/index.ts";
  import { Card, Form, NumberField } from "#web/ui/index.ts";

  const { currency, cashUnit } = venue.current;
  const draft = $state({
    entries: 100,
    pool: 200_000,
    roundingUnit: cashUnit,
    paidPercent: 1500,
    places: null as number | null,
    firstToSecond: 160,
    smallestPrize: null as number | null,
    firstPrize: null as number | null,
  });
  let amounts = $state.raw<number[]>();

  async function generate(): Promise<void> {
    const body = {
      ...draft,
      paidPercent: draft.paidPercent / 100,
      firstToSecond: draft.firstToSecond / 100,
      places: draft.places ?? undefined,
      firstPrize: draft.firstPrize ?? undefined,
    };
    amounts = (await api.call("POST /tools/payouts", { body })).payouts.map(({ amount }) => amount);
  }
</script>

<Card title="Payouts for any field">
  <Form onsubmit={generate} submitLabel="Generate the payouts">
    <div class="columns" style:--column="130px">
      <NumberField label="Entries" name="entries" bind:value={draft.entries} />
      <NumberField label="Prize pool" name="pool" {currency} bind:value={draft.pool} />
      <NumberField
        label="Field paid"
        name="paidPercent"
        decimals={2}
        unit="%"
        disabled={draft.places !== null}
        bind:value={draft.paidPercent}
      />
      <NumberField label="Or places" name="places" whenEmpty="By the field" bind:value={draft.places} />
      <NumberField label="Round to" name="roundingUnit" {currency} bind:value={draft.roundingUnit} />
      <NumberField
        label="First prize"
        name="firstPrize"
        {currency}
        whenEmpty="Automatic"
        bind:value={draft.firstPrize}
      />
      <NumberField
        label="Smallest prize"
        name="smallestPrize"
        {currency}
        whenEmpty="Automatic"
        bind:value={draft.smallestPrize}
      />
      <NumberField
        label="First over second"
        name="firstToSecond"
        decimals={2}
        unit="×"
        bind:value={draft.firstToSecond}
      />
    </div>
  </Form>
  {#if amounts}<Ladder {amounts} {currency} />{/if}
</Card>
