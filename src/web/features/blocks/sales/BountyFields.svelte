<script lang="ts">
  import { formatMoney, venue } from "#web/platform/index.ts";
  import { NumberField, SelectField, type Option } from "#web/ui/index.ts";
  import type { SalesProps, SalesValue } from "../values.ts";
  import BountyAmountFields from "./BountyAmountFields.svelte";
  import Extra from "./Extra.svelte";
  import { afterRake, bountyKindOf, setBounty } from "./offers.ts";

  type Rules = SalesValue["bounty"];

  let { value = $bindable(), currency, prefix = "" }: SalesProps = $props();

  const kinds: (Option<Rules["kind"]> & { hint?: string })[] = [
    { value: "none", label: "No bounty" },
    { value: "fixed", label: "Fixed", hint: "Each knockout pays the same." },
    {
      value: "progressive",
      label: "Progressive",
      hint: "Part is paid at once, and the rest goes on the winner's head.",
    },
    { value: "mystery", label: "Mystery", hint: "Late knockouts draw an envelope from the whole fund." },
  ];
  const triggers: Option<Rules["envelopesFrom"]>[] = [
    { value: "inTheMoney", label: "In the money" },
    { value: "entriesClose", label: "When entries close" },
    { value: "level", label: "At a level" },
    { value: "playersLeft", label: "At a number of players" },
    { value: "byHand", label: "When I start them" },
  ];

  const kind = $derived(bountyKindOf(value));
  const chosen = $derived(kinds.find((each) => each.value === kind));
  const left = $derived(afterRake(value.buyIn) - value.buyIn.bounty);

  /** A kind and an amount go together: the first kind brings a quarter of the buy-in, and none takes it off. */
  function choose(next: Rules["kind"]): void {
    const prices = [value.buyIn, ...value.profiles, value.rebuy];
    const { cashUnit } = venue.current;
    if (next === "none") for (const price of prices) setBounty(price, 0);
    else if (kind === "none") {
      const amount = Math.max(1, Math.floor(afterRake(value.buyIn) / 4 / cashUnit)) * cashUnit;
      for (const price of prices) if (afterRake(price) >= amount) setBounty(price, amount);
    }
    value.bounty.kind = next;
  }

  /** Other prices that carried the same bounty follow it, where they can afford to. */
  let followers: SalesValue["buyIn"][] = [];
  function findFollowers(): void {
    const { bounty, bountyChips } = value.buyIn;
    followers = [...value.profiles, value.rebuy].filter(
      (price) => bounty > 0 && price.bounty === bounty && price.bountyChips === bountyChips,
    );
  }
  function follow(): void {
    for (const price of followers) {
      setBounty(price, Math.max(0, Math.min(value.buyIn.bounty, afterRake(price))));
      price.bountyChips = value.buyIn.bountyChips;
    }
  }
</script>

<Extra title="Bounty" parts={[kind !== "none" && `${formatMoney(value.buyIn.bounty, currency)} ${kind}`]}>
  <SelectField
    label="Kind of bounty"
    name="{prefix}bounty.kind"
    hint={chosen?.hint}
    options={kinds}
    bind:value={() => kind, choose}
  />
  {#if kind !== "none"}
    <div onfocusin={findFollowers} oninput={follow}>
      <BountyAmountFields bind:value={value.buyIn} {currency} prefix="{prefix}buyIn." />
    </div>
    {#if value.buyIn.bounty === 0}
      <p class="small toned" data-tone="warning">Give an amount, or knockouts will pay nothing.</p>
    {:else if left < 0}
      <p class="small toned" data-tone="danger">
        That takes {formatMoney(-left, currency)} more than the price.
      </p>
    {:else}
      <p class="muted small">That leaves {formatMoney(left, currency)} of each buy-in for the prize pool.</p>
    {/if}
  {/if}
  {#if kind === "progressive"}
    <div class="columns" style:--column="120px">
      <NumberField
        label="Paid at once"
        name="{prefix}bounty.cashBasisPoints"
        decimals={2}
        unit="%"
        bind:value={value.bounty.cashBasisPoints}
      />
      <NumberField
        label="Round cash down to"
        name="{prefix}bounty.roundingUnit"
        {currency}
        bind:value={value.bounty.roundingUnit}
      />
    </div>
  {:else if kind === "mystery"}
    <SelectField
      label="Envelopes start"
      name="{prefix}bounty.envelopesFrom"
      hint="Never before entries have closed."
      options={triggers}
      bind:value={value.bounty.envelopesFrom}
    />
    <div class="columns" style:--column="120px">
      {#if value.bounty.envelopesFrom === "level" || value.bounty.envelopesFrom === "playersLeft"}
        <NumberField
          label={value.bounty.envelopesFrom === "level" ? "From level" : "Players left"}
          name="{prefix}bounty.envelopesFromCount"
          bind:value={value.bounty.envelopesFromCount}
        />
      {/if}
      <NumberField
        label="Top envelope"
        name="{prefix}bounty.topEnvelope"
        whenEmpty="Automatic"
        {currency}
        bind:value={value.bounty.topEnvelope}
      />
    </div>
  {/if}
</Extra>
