<script lang="ts">
  import type { LibraryViews, TemplateView } from "#contract/templates.ts";
  import type { BlockKind } from "#domain/structures/blocks.ts";
  import { FormatFields, hasRounds, OptionsFields } from "#web/features/blocks/index.ts";
  import { LeagueFields } from "#web/features/leagues/index.ts";
  import { venue } from "#web/platform/index.ts";
  import { Card, Disclosure, Notice, NotesField, SelectField, sheets, TextField } from "#web/ui/index.ts";
  import { blocksOf } from "../kinds.ts";
  import type { Library } from "../library.ts";
  import BlockPicker from "./BlockPicker.svelte";
  import BlockSheet from "./BlockSheet.svelte";
  import BlockSlot from "./BlockSlot.svelte";
  import Fit from "./Fit.svelte";

  type Block = LibraryViews[BlockKind];

  let {
    draft = $bindable(),
    library,
    isReadonly,
  }: { draft: TemplateView; library: Library; isReadonly: boolean } = $props();

  /** The library, with the blocks that were made without leaving this page. */
  let known = $derived(library);

  function picked<Of extends BlockKind>(kind: Of): LibraryViews[Of] | undefined {
    return (known[kind] as LibraryViews[Of][]).find(({ id }) => id === draft[`${kind}Id` as const]);
  }

  const [blinds, buyIn, chipSet] = $derived([
    picked("blindStructure"),
    picked("buyinConfig"),
    picked("chipSet"),
  ]);

  function makeBlock(kind: BlockKind): void {
    sheets.open(BlockSheet, {
      kind,
      library: known,
      startFrom: picked(kind),
      pairing: { chipSetId: draft.chipSetId, startingChips: buyIn?.buyIn.chips },
      onsaved(block: Block) {
        known = { ...known, [kind]: [...known[kind], block] };
        draft[`${kind}Id`] = block.id;
      },
    });
  }

  function choose(kind: BlockKind): void {
    sheets.open(BlockPicker, {
      kind,
      blocks: known[kind],
      currentId: draft[`${kind}Id`],
      onpick: (id) => (draft[`${kind}Id`] = id),
      onnew: () => makeBlock(kind),
    });
  }
</script>

{#if isReadonly && draft.description}<p class="description">{draft.description}</p>{/if}
<div class="slots">
  {#each blocksOf(draft) as kind (kind)}
    <BlockSlot {kind} block={picked(kind)} onchoose={isReadonly ? undefined : () => choose(kind)} />
  {/each}
</div>
{#if hasRounds(draft.format.kind) && buyIn && (buyIn.rebuy.max !== 0 || buyIn.addOn.max !== 0)}
  <Notice tone="warning" title="{buyIn.name} has rebuys or add-ons">
    Stacks start afresh in each round, so choose a buy-in without them.
  </Notice>
{/if}
<Card>
  {#if !isReadonly}
    <div class="columns" style:--column="240px">
      <TextField label="Name" name="name" placeholder="Tuesday freezeout" bind:value={draft.name} />
      <NotesField label="Description" name="description" bind:value={draft.description} />
    </div>
  {/if}
  <FormatFields bind:value={draft} currency={venue.current.currency} {isReadonly} />
  <SelectField
    label="Points"
    name="pointsFormulaId"
    disabled={isReadonly}
    options={[
      { value: null, label: "By the season's formula" },
      ...library.pointsFormula.map(({ id, name }) => ({ value: id, label: name })),
    ]}
    bind:value={draft.pointsFormulaId}
  />
  <LeagueFields disabled={isReadonly} bind:value={draft.leagueIds} />
  <Disclosure title="Options" summary="Field size, bonus chips, clock, seating">
    <OptionsFields bind:value={draft} {isReadonly} />
  </Disclosure>
</Card>
{#if blinds && buyIn && chipSet}<Fit play={draft} {blinds} {buyIn} {chipSet} />{/if}

<style>
  .slots {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--s1) var(--s2);
  }
  .description {
    white-space: pre-line;
  }
</style>
