<script lang="ts">
  import type { PlanView } from "#contract/lobby.ts";
  import { venue } from "#web/platform/index.ts";
  import { NumberField } from "#web/ui/index.ts";

  interface Props {
    /** What was typed. The rest follows `usual`, also when that changes later. */
    settings: PlanView["settings"];
    usual: Pick<PlanView, "buyIn" | "guarantee" | "maxPlayers">;
  }

  let { settings = $bindable(), usual }: Props = $props();
  const { currency } = $derived(venue.current);
  const buyIn = $derived({ ...usual.buyIn, ...settings.buyIn });
  const setBuyIn = (typed: Partial<PlanView["buyIn"]>): unknown =>
    (settings = { ...settings, buyIn: { ...settings.buyIn, ...typed } });
</script>

<div class="columns" style:--column="120px">
  <NumberField
    label="Buy-in"
    name="settings.buyIn.amount"
    {currency}
    bind:value={() => buyIn.amount, (amount) => setBuyIn({ amount })}
  />
  <NumberField
    label="Starting chips"
    name="settings.buyIn.chips"
    isChips
    bind:value={() => buyIn.chips, (chips) => setBuyIn({ chips })}
  />
</div>
<div class="columns" style:--column="120px">
  <NumberField
    label="Seats"
    name="settings.maxPlayers"
    whenEmpty="No limit"
    bind:value={
      () => (settings.maxPlayers === undefined ? usual.maxPlayers : settings.maxPlayers),
      (maxPlayers) => (settings = { ...settings, maxPlayers })
    }
  />
  <NumberField
    label="Guarantee"
    name="settings.pool.guarantee"
    {currency}
    whenEmpty="None"
    bind:value={
      () => (settings.pool?.guarantee ?? usual.guarantee) || null,
      (guarantee) => (settings = { ...settings, pool: { ...settings.pool, guarantee: guarantee ?? 0 } })
    }
  />
</div>
