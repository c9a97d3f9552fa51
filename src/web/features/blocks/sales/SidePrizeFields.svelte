<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { Button, Fault, NumberField, SelectField, useFault } from "#web/ui/index.ts";
  import type { SalesProps } from "../values.ts";
  import Extra from "./Extra.svelte";
  import Item from "./Item.svelte";

  let { value = $bindable(), currency, prefix = "", isReadonly }: SalesProps = $props();
  const MOST = 20;
  const path = $derived(`${prefix}pool.sidePrizes`);
  const { form } = useFault(() => undefined);
  const unused = $derived(
    ["High hand", "Bad beat"].filter((usual) => value.pool.sidePrizes.every(({ name }) => name !== usual)),
  );

  function add(name: string): void {
    value.pool.sidePrizes = [...value.pool.sidePrizes, { name, amount: 0, paidBy: "pool" }];
  }

  function remove(index: number): void {
    value.pool.sidePrizes = value.pool.sidePrizes.toSpliced(index, 1);
    form?.forget(path);
  }
</script>

<Extra title="Side prizes" parts={value.pool.sidePrizes.map(({ name }) => name)}>
  <p class="muted small">
    Won during play, whatever the place. Leave the amount at 0 for a prize that is not cash.
  </p>
  {#each value.pool.sidePrizes as prize, index (prize)}
    <Item
      noun="Side prize"
      prefix="{path}.{index}."
      {isReadonly}
      bind:name={prize.name}
      onremove={() => remove(index)}
    >
      <div class="columns" style:--column="120px">
        <NumberField label="Amount" name="{path}.{index}.amount" {currency} bind:value={prize.amount} />
        <SelectField
          label="Paid by"
          options={[
            { value: "pool", label: "The pool" },
            { value: "house", label: "The house" },
          ]}
          bind:value={prize.paidBy}
        />
      </div>
    </Item>
  {/each}
  <Fault name={path} />
  {#if !isReadonly && value.pool.sidePrizes.length < MOST}
    <div class="row wrap">
      {#each unused as name (name)}<Button icon={Plus} onclick={() => add(name)}>{name}</Button>{/each}
      <Button icon={Plus} onclick={() => add("")}>Another prize</Button>
    </div>
  {/if}
</Extra>
