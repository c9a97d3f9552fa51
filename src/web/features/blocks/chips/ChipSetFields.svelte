<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { MAX_DENOMINATIONS } from "#domain/structures/chip-set.ts";
  import type { Stakes } from "#domain/structures/stack.ts";
  import { Button, Fault, useFault } from "#web/ui/index.ts";
  import Group from "../Group.svelte";
  import type { BlockProps, DenominationValue } from "../values.ts";
  import ChipRow from "./ChipRow.svelte";
  import { nextChip } from "./next-chip.ts";
  import StackTrial from "./StackTrial.svelte";

  interface Props extends BlockProps {
    denominations: DenominationValue[];
    /** Without it, the reader types a stack to try. */
    startingChips?: number;
    players?: number | null;
    levels?: readonly Stakes[];
  }

  let {
    denominations = $bindable(),
    startingChips,
    players,
    levels,
    prefix = "",
    isReadonly,
  }: Props = $props();
  const name = $derived(`${prefix}denominations`);
  const { form } = useFault(() => undefined);

  function remove(index: number): void {
    denominations = denominations.toSpliced(index, 1);
    form?.forget(name);
  }
</script>

<Group title="Chips" {isReadonly}>
  {#each denominations as chip, index (chip)}
    <ChipRow
      bind:chip={denominations[index] as DenominationValue}
      name="{name}.{index}"
      onremove={isReadonly || denominations.length === 1 ? undefined : () => remove(index)}
    />
  {/each}
  <Fault {name} />
  {#if !isReadonly && denominations.length < MAX_DENOMINATIONS}
    <div class="row">
      <Button icon={Plus} onclick={() => (denominations = [...denominations, nextChip(denominations)])}>
        Add a chip
      </Button>
      <p class="muted small grow">Tap a chip to change its colour.</p>
    </div>
  {/if}
</Group>
<StackTrial {denominations} {startingChips} {players} {levels} />
