<script lang="ts">
  import type { Currency } from "#domain/money/currency.ts";
  import { MAX_AMOUNT, money } from "#domain/money/money.ts";
  import { ladderFor } from "#domain/payouts/ladder.ts";
  import { payoutsSchema } from "#domain/tournament/payouts/settings.ts";
  import { venue } from "#web/platform/index.ts";
  import { Card, NumberField } from "#web/ui/index.ts";
  import Ladder from "../Ladder.svelte";

  /** What the rules being edited would pay, for a field that the director can vary. */
  let { rules, currency }: { rules: Record<string, unknown>; currency: Currency } = $props();
  let players = $state(30);
  let each = $state(2000);

  const amounts = $derived.by(() => {
    const own = Object.keys(payoutsSchema.shape).flatMap((key) =>
      key in rules ? [[key, $state.snapshot(rules[key])]] : [],
    );
    const checked = payoutsSchema.safeParse({
      roundingUnit: venue.current.cashUnit,
      ...Object.fromEntries(own),
    }).data;
    return checked && players * each <= MAX_AMOUNT
      ? ladderFor(checked, money(players * each), { entries: players, players })
      : undefined;
  });
</script>

<Card title="Try it">
  <div class="columns" style:--column="110px">
    <NumberField label="Players" bind:value={players} />
    <NumberField label="To the pool from each" {currency} bind:value={each} />
  </div>
  {#if amounts}<Ladder {amounts} {currency} />{:else}<p class="muted">
      The prizes show here once everything above adds up.
    </p>{/if}
</Card>
