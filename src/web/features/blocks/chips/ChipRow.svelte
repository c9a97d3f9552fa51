<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import { formatNumber } from "#web/platform/index.ts";
  import { Button, Fault, NumberField, TextField } from "#web/ui/index.ts";
  import type { DenominationValue } from "../values.ts";
  import Chip from "./Chip.svelte";
  import ColorPicker from "./ColorPicker.svelte";
  import { colorName } from "./colors.ts";

  interface Props {
    chip: DenominationValue;
    name: string;
    onremove: (() => void) | undefined;
  }

  let { chip = $bindable(), name, onremove }: Props = $props();
  let isPicking = $state(false);
  let face = $state<HTMLElement>();
  const title = $derived(`${formatNumber(chip.value)} chip`);

  function paint(colorHex: string): void {
    // A label that only named the colour follows it.
    if (chip.label === (colorName(chip.colorHex) ?? "")) chip.label = colorName(colorHex) ?? "";
    chip.colorHex = colorHex;
  }

  function stopPicking(): void {
    isPicking = false;
    face?.focus();
  }
</script>

<div class="stack chip" role="group" aria-label={title}>
  <div class="cells">
    <button
      type="button"
      title="Change the colour"
      aria-label="Colour of the {title}"
      aria-expanded={isPicking}
      onclick={() => (isPicking = !isPicking)}
      bind:this={face}
    >
      <Chip colorHex={chip.colorHex} value={chip.value} size={44} />
    </button>
    <div class="columns" style:--column="84px">
      <NumberField label="Value" name="{name}.value" bind:value={chip.value} />
      <NumberField label="Owned" name="{name}.quantity" whenEmpty="Any" bind:value={chip.quantity} />
      <div class="label">
        <TextField label="Label" name="{name}.label" placeholder="Label" bind:value={chip.label} />
      </div>
    </div>
    {#if onremove}<span class="remove">
        <Button kind="ghost" icon={Trash} label="Remove the {title}" onclick={onremove} />
      </span>{/if}
  </div>
  <Fault name="{name}.colorHex" />
  {#if isPicking}<ColorPicker colorHex={chip.colorHex} onchange={paint} ondone={stopPicking} />{/if}
</div>

<style>
  .chip {
    container-type: inline-size;
  }
  .cells {
    display: flex;
    align-items: start;
    gap: var(--s3);
  }
  .columns {
    flex: 1;
  }
  button {
    display: grid;
    place-items: center;
    width: 48px;
    height: var(--touch);
    place-content: center;
    border-radius: 50%;
  }
  /* Level with the inputs, below their labels. */
  button,
  .remove {
    margin-top: 25px;
  }
  @container (max-width: 440px) {
    .cells {
      display: grid;
      grid-template-columns: 48px 1fr;
      row-gap: var(--s2);
      padding-bottom: var(--s3);
      border-bottom: 1px solid var(--line);
    }
    .columns {
      grid-area: 1 / 2 / 3;
      grid-template-columns: 1fr 1fr;
      gap: var(--s2);
    }
    .label {
      grid-column: 1 / -1;
    }
    .label :global(label) {
      position: absolute;
      clip-path: inset(50%);
    }
    .remove {
      grid-area: 2 / 1;
      margin-top: 0;
    }
  }
</style>
