<script lang="ts">
  import { untrack } from "svelte";
  import { fold } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Empty, Loaded, SearchBox, Sheet, sheets } from "#web/ui/index.ts";
  import BagRow from "./BagRow.svelte";
  import { loadBags, type Bag } from "./bags.ts";
  import CorrectSheet from "./CorrectSheet.svelte";
  import Tally from "./Tally.svelte";

  let { tournament, day }: { tournament: OpenTournament; day: string } = $props();
  const count = untrack(() => tournament).follow(() => loadBags(tournament, day));
  let text = $state("");
  const words = $derived(fold(text).split(" "));

  const correct = (bag: Bag): void => sheets.open(CorrectSheet, { tournament, bags: [bag] });
</script>

<Sheet title="Bags of Day {day}" isTall isFlush>
  {#snippet top()}
    {#if count.data}<Tally tally={count.data.tally} />{/if}
    <SearchBox label="Player's name" isFirst={matchMedia("(pointer: fine)").matches} bind:value={text} />
  {/snippet}
  <Loaded from={count}>
    {#snippet children({ bags })}
      {#each bags.filter(({ name }) => words.every((word) => fold(name).includes(word))) as bag (bag.entryId)}
        <BagRow {bag} onclick={tournament.canRun ? () => correct(bag) : undefined} />
      {:else}
        <Empty title="Nobody matches “{text}”" />
      {/each}
    {/snippet}
  </Loaded>
</Sheet>
