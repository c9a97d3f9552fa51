<script lang="ts">
  import { ClockFields } from "#web/features/clock/index.ts";
  import { NumberField } from "#web/ui/index.ts";
  import { isPlayedStraight } from "../format/kinds.ts";
  import Group from "../Group.svelte";
  import type { BlockProps, FormatLocks, OptionsValue } from "../values.ts";
  import BonusFields from "./BonusFields.svelte";
  import CountsOnlySwitch from "./CountsOnlySwitch.svelte";
  import SeatingFields from "./SeatingFields.svelte";

  interface Props extends BlockProps {
    value: OptionsValue;
    locks?: FormatLocks;
  }

  let { value = $bindable(), prefix = "", isReadonly, locks = {} }: Props = $props();
  const { kind } = $derived(value.format);
</script>

<Group title="Players" {isReadonly}>
  {#if isPlayedStraight(kind)}<CountsOnlySwitch bind:checked={value.isCountsOnly} {prefix} />{/if}
  <div class="columns" style:--column="120px">
    <NumberField label="Fewest to start" name="{prefix}minPlayers" bind:value={value.minPlayers} />
    <NumberField
      label={kind === "sitAndGo" ? "Players to fill it" : "Most players"}
      name="{prefix}maxPlayers"
      whenEmpty={kind === "sitAndGo" ? undefined : "No limit"}
      bind:value={value.maxPlayers}
    />
  </div>
  <BonusFields bind:value {prefix} />
</Group>
{#if !value.isCountsOnly && kind !== "headsUp"}<Group title="Tables" {isReadonly}>
    <SeatingFields
      bind:value={value.seating}
      prefix="{prefix}seating."
      isBalanced={kind !== "shootout"}
      lock={locks.tables}
    />
  </Group>{/if}
<Group title="Clock" {isReadonly}>
  <ClockFields bind:value={value.clock} prefix="{prefix}clock." {isReadonly} />
</Group>
