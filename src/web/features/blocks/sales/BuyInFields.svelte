<script lang="ts">
  import type { FormatKind } from "#domain/tournament/formats/settings.ts";
  import { hasRounds } from "../format/kinds.ts";
  import Group from "../Group.svelte";
  import type { SalesProps } from "../values.ts";
  import AddOnFields from "./AddOnFields.svelte";
  import BountyFields from "./BountyFields.svelte";
  import CutoffFields from "./CutoffFields.svelte";
  import PointsFields from "./PointsFields.svelte";
  import PoolFields from "./PoolFields.svelte";
  import PriceFields from "./PriceFields.svelte";
  import ProfilesFields from "./ProfilesFields.svelte";
  import RebuyFields from "./RebuyFields.svelte";
  import ReentryFields from "./ReentryFields.svelte";
  import SidePrizeFields from "./SidePrizeFields.svelte";

  let {
    value = $bindable(),
    currency,
    prefix = "",
    isReadonly,
    kind = "regular",
  }: SalesProps & { kind?: FormatKind } = $props();
  const shared = $derived({ currency, prefix, isReadonly });
  const takesLateEntries = $derived(kind !== "sitAndGo" && !hasRounds(kind));
  // Those already on offer stay in sight, to be turned off.
  const hasTopUps = $derived(!hasRounds(kind) || value.rebuy.max !== 0 || value.addOn.max !== 0);
</script>

<Group title="Buy-in" {isReadonly}>
  <PriceFields
    bind:value={value.buyIn}
    {currency}
    prefix="{prefix}buyIn."
    chipsLabel="Starting chips"
    {isReadonly}
  />
</Group>
{#if takesLateEntries}
  <Group title="Late registration" {isReadonly}>
    <CutoffFields bind:value={value.lateRegistration} prefix="{prefix}lateRegistration." subject="Entries" />
  </Group>
  <Group title="Re-entry" {isReadonly}>
    <ReentryFields bind:value={value.reentry} prefix="{prefix}reentry." />
  </Group>
{/if}
<Group title="Extras" {isReadonly}>
  <div>
    <ProfilesFields bind:value {...shared} />
    {#if hasTopUps}
      <RebuyFields bind:value {...shared} />
      <AddOnFields bind:value {...shared} />
    {/if}
    <BountyFields bind:value {...shared} />
    <PoolFields bind:value {...shared} />
    <SidePrizeFields bind:value {...shared} />
    <PointsFields bind:value {...shared} />
  </div>
</Group>
