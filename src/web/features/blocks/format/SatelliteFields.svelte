<script lang="ts">
  import type { Currency } from "#domain/money/currency.ts";
  import { fold } from "#domain/words.ts";
  import { current } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, NumberField, TextField, useFault } from "#web/ui/index.ts";
  import type { BlockProps, FormatValue } from "../values.ts";

  interface Props extends BlockProps {
    value: FormatValue["format"]["satellite"];
    currency: Currency;
    ownId?: string;
  }

  let { value = $bindable(), currency, prefix = "", isReadonly, ownId }: Props = $props();
  const MOST_OFFERED = 6;
  const valueFault = useFault(() => `${prefix}seatValue`);
  const unfinished = $derived(current.listed.filter(({ id, finishedAt }) => !finishedAt && id !== ownId));
  const alike = $derived(unfinished.filter(({ name }) => fold(name).includes(fold(value.target))));
  const offered = $derived((unfinished.length > MOST_OFFERED ? alike : unfinished).slice(-MOST_OFFERED));

  async function aimAt(id: string): Promise<void> {
    const target = await api.call("GET /tournaments/{id}", { id });
    if (target.currency.code !== currency.code)
      throw new Error(
        `${target.name} is played in ${target.currency.code}, so it cannot take these tickets.`,
      );
    value.target = target.name;
    value.seatValue = target.buyIn.amount;
    valueFault.clear();
  }
</script>

<div class="columns" style:--column="200px">
  <TextField
    label="Target event"
    name="{prefix}target"
    hint="Only an event of this name takes the tickets."
    placeholder="Any event"
    maxlength={80}
    disabled={isReadonly}
    bind:value={value.target}
  />
  <NumberField
    label="Seat value"
    name="{prefix}seatValue"
    hint="The target's whole buy-in, its fee included."
    {currency}
    disabled={isReadonly}
    bind:value={value.seatValue}
  />
</div>
{#if offered.length > 0 && !isReadonly}
  <div class="row wrap" role="group" aria-label="Fill in from an event">
    <span class="muted small">Fill in from</span>
    {#each offered as { id, name } (id)}
      <Button tone={name === value.target ? "success" : undefined} onclick={() => aimAt(id)}>
        <span class="truncate name">{name}</span>
      </Button>
    {/each}
  </div>
{/if}

<style>
  .name {
    max-width: 220px;
  }
</style>
