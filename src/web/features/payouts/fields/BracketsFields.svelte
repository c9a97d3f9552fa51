<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash";
  import type { Bracket } from "#domain/structures/payout-brackets.ts";
  import { Button, Card, Fault, NumberField } from "#web/ui/index.ts";
  import SharesFields from "./SharesFields.svelte";

  let {
    brackets = $bindable(),
    name,
    counting,
    isReadonly,
  }: { brackets: Bracket[]; name: string; counting: string; isReadonly?: boolean } = $props();

  const tiersOf = (shares: number[]): Bracket["tiers"] =>
    shares.map((percentageBasisPoints, index) => ({ position: index + 1, percentageBasisPoints }));

  function add(): void {
    const last = brackets.at(-1);
    if (last) last.maxEntries ??= last.minEntries + 9;
    brackets.push({
      minEntries: (last?.maxEntries ?? 1) + 1,
      maxEntries: null,
      tiers: $state.snapshot(last?.tiers) ?? tiersOf([5000, 3000, 2000]),
    });
  }

  /** The bracket before takes over its range, so no gap opens. */
  function remove(index: number): void {
    const [removed] = brackets.splice(index, 1);
    const before = brackets[index - 1];
    if (before && removed) before.maxEntries = removed.maxEntries;
  }
</script>

<div class="columns" style:--column="380px">
  {#each brackets as bracket, index (bracket)}
    <Card
      title="{bracket.minEntries}{bracket.maxEntries === null
        ? ' or more'
        : ` to ${bracket.maxEntries}`} {counting}"
    >
      {#snippet actions()}
        {#if !isReadonly && brackets.length > 1}<Button
            kind="ghost"
            icon={Trash}
            label="Remove this bracket"
            onclick={() => remove(index)}
          />{/if}
      {/snippet}
      {#if !isReadonly}
        <div class="columns" style:--column="110px">
          <NumberField label="From" name="{name}.{index}.minEntries" bind:value={bracket.minEntries} />
          <NumberField
            label="To"
            name="{name}.{index}.maxEntries"
            whenEmpty="No limit"
            bind:value={bracket.maxEntries}
          />
        </div>
      {/if}
      <SharesFields
        name="{name}.{index}.tiers"
        field=".percentageBasisPoints"
        {isReadonly}
        bind:shares={
          () => bracket.tiers.map((tier) => tier.percentageBasisPoints),
          (shares) => (bracket.tiers = tiersOf(shares))
        }
      />
    </Card>
  {/each}
</div>
<Fault {name} />
{#if !isReadonly}<Button icon={Plus} onclick={add}>Add a bracket</Button>{/if}
