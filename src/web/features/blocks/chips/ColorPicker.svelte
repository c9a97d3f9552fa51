<script lang="ts">
  import { Button, Field } from "#web/ui/index.ts";
  import Chip from "./Chip.svelte";
  import { CHIP_COLORS } from "./colors.ts";

  interface Props {
    colorHex: string;
    onchange: (colorHex: string) => void;
    ondone: () => void;
  }

  let { colorHex, onchange, ondone }: Props = $props();

  function pick(usual: string): void {
    onchange(usual);
    ondone();
  }
</script>

<div class="picker stack" role="group" aria-label="Colour">
  <div class="swatches">
    {#each CHIP_COLORS as color (color.colorHex)}
      <button
        type="button"
        title={color.label}
        aria-label={color.label}
        aria-pressed={color.colorHex === colorHex.toLowerCase()}
        onclick={() => pick(color.colorHex)}
      >
        <Chip colorHex={color.colorHex} size={32} />
      </button>
    {/each}
  </div>
  <div class="row any">
    <div class="grow">
      <Field label="Any other colour">
        {#snippet children(control)}<input
            {...control}
            type="color"
            bind:value={() => colorHex, onchange}
          />{/snippet}
      </Field>
    </div>
    <Button onclick={ondone}>Done</Button>
  </div>
</div>

<style>
  .picker {
    padding: var(--s2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
  }
  .swatches {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
  }
  button {
    display: grid;
    place-items: center;
    height: 48px;
    border-radius: var(--radius);
  }
  button:hover,
  button[aria-pressed="true"] {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .any {
    align-items: end;
  }
  input {
    padding: var(--s1);
    cursor: pointer;
  }
</style>
