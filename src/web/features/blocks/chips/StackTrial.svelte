<script lang="ts">
  import type { Stakes } from "#domain/structures/stack.ts";
  import { NumberField } from "#web/ui/index.ts";
  import Group from "../Group.svelte";
  import type { DenominationValue } from "../values.ts";
  import StackMakeUp from "./StackMakeUp.svelte";

  interface Props {
    denominations: DenominationValue[];
    startingChips?: number;
    players?: number | null;
    levels?: readonly Stakes[];
  }

  /** Tries a stack and a field against the set. Nothing typed here is saved. */
  let { denominations, startingChips, players = null, levels }: Props = $props();
  let triedChips = $state(10_000);
  let triedPlayers = $derived(players);
</script>

<Group title="Starting stack">
  <div class="columns" style:--column="120px">
    {#if startingChips === undefined}<NumberField label="Try a stack of" bind:value={triedChips} />{/if}
    <NumberField label="Stacks needed" whenEmpty="Any" bind:value={triedPlayers} />
  </div>
  <StackMakeUp {denominations} chips={startingChips ?? triedChips} players={triedPlayers} {levels} />
</Group>
