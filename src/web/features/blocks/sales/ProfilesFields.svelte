<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { formatMoney } from "#web/platform/index.ts";
  import { Button, Fault, useFault } from "#web/ui/index.ts";
  import type { SalesProps } from "../values.ts";
  import Extra from "./Extra.svelte";
  import Item from "./Item.svelte";
  import { bountyKindOf, copyOfPrice } from "./offers.ts";
  import PriceFields from "./PriceFields.svelte";

  let { value = $bindable(), currency, prefix = "", isReadonly }: SalesProps = $props();
  const MOST = 10;
  const { form } = useFault(() => undefined);
  const unused = $derived(
    ["Early bird", "Member", "Freeroll"].filter((usual) =>
      value.profiles.every(({ name }) => name !== usual),
    ),
  );

  function add(name: string): void {
    const free = name === "Freeroll" && { amount: 0, rake: [], bounty: 0 };
    value.profiles = [...value.profiles, { name, ...copyOfPrice(value.buyIn), ...free }];
  }

  function remove(index: number): void {
    value.profiles = value.profiles.toSpliced(index, 1);
    form?.forget(`${prefix}profiles`);
  }
</script>

<Extra
  title="Other prices"
  parts={value.profiles.map(({ name, amount }) => `${name} ${formatMoney(amount, currency)}`)}
>
  <p class="muted small">The desk can sell a buy-in at any of these instead.</p>
  {#each value.profiles as profile, index (profile)}
    <Item
      noun="Price"
      prefix="{prefix}profiles.{index}."
      {isReadonly}
      bind:name={profile.name}
      onremove={() => remove(index)}
    >
      <PriceFields
        isCompact
        bind:value={value.profiles[index] as typeof profile}
        {currency}
        prefix="{prefix}profiles.{index}."
        hasBounty={bountyKindOf(value) !== "none" || profile.bounty > 0}
        {isReadonly}
      />
    </Item>
  {/each}
  <Fault name="{prefix}profiles" />
  {#if !isReadonly && value.profiles.length < MOST}
    <div class="row wrap">
      {#each unused as name (name)}<Button icon={Plus} onclick={() => add(name)}>{name}</Button>{/each}
      <Button icon={Plus} onclick={() => add("")}>Another price</Button>
    </div>
  {/if}
</Extra>
