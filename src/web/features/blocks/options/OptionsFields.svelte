<script lang="ts">
  import { ClockFields } from "#web/features/clock/index.ts";
  import { NumberField } from "#web/ui/index.ts";
  import Group from "../Group.svelte";
  import type { BlockProps, OptionsValue } from "../values.ts";
  import BonusFields from "./BonusFields.svelte";
  import CountsOnlySwitch from "./CountsOnlySwitch.svelte";
  import SeatingFields from "./SeatingFields.svelte";

  let { value = $bindable(), prefix = "", isReadonly }: BlockProps & { value: OptionsValue } = $props();
</script>

<Group title="Players" {isReadonly}>
  <CountsOnlySwitch bind:checked={value.isCountsOnly} {prefix} />
  <div class="columns" style:--column="120px">
    <NumberField label="Fewest to start" name="{prefix}minPlayers" bind:value={value.minPlayers} />
    <NumberField
      label="Most players"
      name="{prefix}maxPlayers"
      whenEmpty="No limit"
      bind:value={value.maxPlayers}
    />
  </div>
  <BonusFields bind:value {prefix} />
</Group>
{#if !value.isCountsOnly}<Group title="Tables" {isReadonly}>
    <SeatingFields bind:value={value.seating} prefix="{prefix}seating." />
  </Group>{/if}
<Group title="Clock" {isReadonly}>
  <ClockFields bind:value={value.clock} prefix="{prefix}clock." {isReadonly} />
</Group>
