<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash";
  import { tick } from "svelte";
  import type { Currency } from "#domain/money/currency.ts";
  import { MAX_RAKE_SPLITS, RAKE_CATEGORIES } from "#domain/structures/price.ts";
  import { rakeLabel } from "#domain/words.ts";
  import { Button, Fault, NumberField, TextField, useFault } from "#web/ui/index.ts";
  import type { PriceValue } from "../values.ts";

  interface Props {
    splits: PriceValue["rake"];
    name: string;
    currency: Currency;
    isReadonly?: boolean;
    /** Offers one button until rake is wanted, and not one for each kind. */
    isCompact?: boolean;
    title?: string;
    detail?: string;
    onchange?: () => void;
  }

  let {
    splits = $bindable(),
    name,
    currency,
    isReadonly,
    isCompact,
    title = "Rake",
    detail = "kept out of the prize pool",
    onchange,
  }: Props = $props();
  const { form } = useFault(() => undefined);
  let isChoosing = $state(false);
  let group = $state<HTMLElement>();
  /** The row being named keeps its input even when what is typed so far spells a usual category. */
  let naming = $state<number>();
  const unused = $derived(
    RAKE_CATEGORIES.filter((usual) => splits.every(({ category }) => category !== usual)),
  );

  async function add(category: string): Promise<void> {
    splits = [...splits, { category, amount: 0 }];
    isChoosing = false;
    await tick();
    group?.querySelectorAll(".split")[splits.length - 1]?.querySelector("input")?.focus();
  }

  async function choose(): Promise<void> {
    isChoosing = true;
    await tick();
    group?.querySelector<HTMLElement>(".wrap button")?.focus();
  }

  function remove(index: number): void {
    splits = splits.toSpliced(index, 1);
    naming = undefined;
    form?.forget(name);
    onchange?.();
  }
</script>

{#if !isReadonly || splits.length > 0}
  <div class="stack" style:--gap="var(--s2)" role="group" aria-label={title} bind:this={group}>
    <p class="small"><strong>{title}</strong> <span class="muted">{detail}</span></p>
    {#each splits as split, index (split)}
      <div class="row split">
        <div class="grow">
          {#if RAKE_CATEGORIES.includes(split.category) && naming !== index}
            <p class="row usual">{rakeLabel(split.category)}</p>
          {:else}
            <div oninput={() => (naming = index)}>
              <TextField
                label="What the rake is for"
                name="{name}.{index}.category"
                placeholder="What for"
                isLabelHidden
                bind:value={split.category}
              />
            </div>
          {/if}
        </div>
        <div class="amount" oninput={onchange}>
          <NumberField
            label="{rakeLabel(split.category) || 'Other'} rake"
            name="{name}.{index}.amount"
            isLabelHidden
            {currency}
            bind:value={split.amount}
          />
        </div>
        {#if !isReadonly}
          <Button
            kind="ghost"
            icon={Trash}
            label="Remove {rakeLabel(split.category) || 'this'} rake"
            onclick={() => remove(index)}
          />
        {/if}
      </div>
    {/each}
    <Fault {name} />
    {#if !isReadonly && splits.length < MAX_RAKE_SPLITS}
      <div class="row wrap">
        {#if isCompact && !isChoosing}
          <Button icon={Plus} onclick={choose}>Add rake</Button>
        {:else}
          {#each unused as category (category)}
            <Button icon={Plus} onclick={() => add(category)}>{rakeLabel(category)}</Button>
          {/each}
          <Button icon={Plus} onclick={() => add("")}>Other</Button>
        {/if}
      </div>
    {/if}
  </div>
{/if}

<style>
  .split {
    align-items: start;
  }
  .usual {
    min-height: var(--touch);
  }
  .amount {
    width: min(38%, 180px);
  }
</style>
