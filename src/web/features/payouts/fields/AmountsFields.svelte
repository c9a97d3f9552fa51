<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-exclamation-point";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { sumOf } from "#domain/lists.ts";
  import type { Currency } from "#domain/money/currency.ts";
  import { MAX_PAID_PLACES } from "#domain/structures/payout-brackets.ts";
  import { ordinal } from "#domain/words.ts";
  import { formatMoney } from "#web/platform/index.ts";
  import { Badge, Button, Fault, Notice, NumberField } from "#web/ui/index.ts";

  interface Props {
    amounts: number[];
    name: string;
    currency: Currency;
    /** Tonight's prize pool, where there is one. */
    pool?: number;
    remainder: "first" | "spread";
    isReadonly?: boolean;
  }

  let { amounts = $bindable(), name, currency, pool, remainder, isReadonly }: Props = $props();
  const sum = $derived(sumOf(amounts, (amount) => amount));
  const surplus = $derived((pool ?? sum) - sum);
  const money = (amount: number): string => formatMoney(amount, currency);

  function addPlace(): void {
    const last = amounts.at(-1) ?? 1;
    amounts = [...amounts, surplus > 0 ? Math.min(surplus, last) : last];
  }
</script>

<div class="amounts">
  {#each amounts as amount, index (index)}
    <NumberField
      label={ordinal(index + 1)}
      name="{name}.{index}"
      {currency}
      disabled={isReadonly}
      bind:value={() => amount, (typed) => (amounts = amounts.with(index, typed))}
    />
  {/each}
</div>
<div class="row wrap">
  {#if !isReadonly}
    <Button
      icon={Minus}
      label="Pay one place fewer"
      disabled={amounts.length < 2}
      onclick={() => (amounts = amounts.slice(0, -1))}
    />
    <Button
      icon={Plus}
      label="Pay one place more"
      disabled={amounts.length >= MAX_PAID_PLACES}
      onclick={addPlace}
    />
  {/if}
  <Badge tone={pool === undefined ? "neutral" : surplus === 0 ? "success" : "warning"}>
    {money(sum)} in all
  </Badge>
</div>
<Fault {name} />
{#if pool === undefined}
  <p class="muted small">A smaller pool scales every prize down.</p>
{:else if surplus !== 0}
  <Notice
    tone="warning"
    icon={CircleAlert}
    title="{money(Math.abs(surplus))} {surplus < 0 ? 'more' : 'less'} than tonight's pool of {money(pool)}"
  >
    {#if surplus < 0}
      Unless the pool grows, every prize is scaled down. Set a guarantee under Buy-in to pay them in full.
    {:else}
      {remainder === "first" ? "The rest goes to first place." : "The rest is shared in proportion."}
    {/if}
  </Notice>
{/if}

<style>
  .amounts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(128px, 1fr));
    gap: var(--s2);
  }
</style>
