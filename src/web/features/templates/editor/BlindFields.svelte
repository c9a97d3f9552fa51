<script lang="ts" module>
  /** The chips and stack that a structure is meant for. A structure does not store them; its template does. */
  export interface Pairing {
    chipSetId: string;
    startingChips?: number;
  }
</script>

<script lang="ts">
  import WandSparkles from "@lucide/svelte/icons/wand-sparkles";
  import type { BlindStructureView } from "#contract/templates.ts";
  import { LevelEditor } from "#web/features/levels/index.ts";
  import { WizardSheet } from "#web/features/planning/index.ts";
  import { Button, Card, NotesField, Notice, SelectField, sheets, TextField, toast } from "#web/ui/index.ts";
  import { templatesUsing, type Library } from "../library.ts";

  interface Props {
    draft: BlindStructureView;
    library: Library;
    pairing?: Pairing;
    isReadonly?: boolean;
  }

  let { draft = $bindable(), library, pairing, isReadonly }: Props = $props();
  const paired = $derived(pairing ?? templatesUsing(library, "blindStructure", draft.id)[0]);
  let chosenId = $state<string>();
  const chipSet = $derived(
    library.chipSet.find(({ id }) => id === (chosenId ?? paired?.chipSetId)) ?? library.chipSet[0],
  );

  // Once this editor has gone, the wizard's Undo would have nothing to change.
  let undoToastId = 0;
  $effect(() => () => toast.dismiss(undoToastId));

  function openWizard(): void {
    sheets.open(WizardSheet, {
      chipSetId: chipSet?.id,
      startingChips: paired?.startingChips,
      onuse(levels) {
        const before = draft.levels;
        draft.levels = levels as typeof before;
        toast.success("The wizard's levels are in the editor", {
          label: "Undo",
          run: () => (draft.levels = before),
        });
        undoToastId = toast.shown.at(-1)?.id ?? 0;
      },
    });
  }
</script>

{#if !isReadonly}
  <Card>
    <div class="columns" style:--column="180px">
      <TextField label="Name" name="name" isFirst bind:value={draft.name} />
      <TextField label="Game" name="gameTypeDefault" bind:value={draft.gameTypeDefault} />
    </div>
  </Card>
  <Notice icon={WandSparkles} title="Let the wizard write the levels">
    Say how many will play and for how long. It picks the blinds, breaks and colour-ups.
    {#snippet actions()}<Button tone="info" onclick={openWizard}>Open the wizard</Button>{/snippet}
  </Notice>
{:else if draft.notes}
  <p class="notes">{draft.notes}</p>
{/if}
<Card title="Levels">
  <LevelEditor
    bind:levels={draft.levels}
    name="levels"
    gameType={draft.gameTypeDefault}
    denominations={chipSet?.denominations}
    {isReadonly}
  />
</Card>
{#if !isReadonly}
  <Card>
    <div class="columns" style:--column="220px">
      <SelectField
        label="Check against chip set"
        options={library.chipSet.map(({ id, name }) => ({ value: id, label: name }))}
        bind:value={() => chipSet?.id, (id) => (chosenId = id)}
      />
      <NotesField label="Notes" name="notes" bind:value={draft.notes} />
    </div>
  </Card>
{/if}

<style>
  .notes {
    white-space: pre-line;
  }
</style>
