<script lang="ts">
  import { colorNames } from "#web/features/themes/index.ts";
  import { optionsOf } from "../words.ts";

  interface Props {
    label: string;
    value: string;
    onchange: (paint: string) => void;
  }

  /** The theme's colours come first, because a card that names them follows the venue's branding. */
  let { label, value, onchange }: Props = $props();
  const isOwn = $derived(value.startsWith("#"));
  const name = $derived(optionsOf(colorNames).find((each) => each.value === value)?.label);
</script>

<div role="group" aria-label={label}>
  <p class="small">
    <strong>{label}</strong> <span class="muted">{name ? `The theme's ${name.toLowerCase()}` : value}</span>
  </p>
  <div class="paints">
    {#each optionsOf(colorNames) as paint (paint.value)}
      <button
        type="button"
        title="The theme's {paint.label.toLowerCase()} colour"
        aria-label={paint.label}
        aria-pressed={paint.value === value}
        onclick={() => onchange(paint.value)}
      >
        <span class={["dot", { chosen: paint.value === value }]} style:background="var(--paint-{paint.value})"
        ></span>
      </button>
    {/each}
    <label title="Another colour">
      <span class={["dot own", { chosen: isOwn }]} style:background={isOwn ? value : undefined}></span>
      <input
        type="color"
        aria-label="Another colour"
        value={isOwn ? value : "#808080"}
        oninput={(event) => onchange(event.currentTarget.value)}
      />
    </label>
  </div>
</div>

<style>
  strong {
    margin-right: var(--s1);
    font-weight: 500;
  }
  .paints {
    display: flex;
    flex-wrap: wrap;
  }
  button,
  label {
    position: relative;
    display: grid;
    width: var(--touch);
    height: var(--touch);
    place-items: center;
    border-radius: 50%;
  }
  .dot {
    width: 68%;
    height: 68%;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--line-strong);
  }
  .own {
    background: conic-gradient(in hsl longer hue, #f55, #f55);
  }
  .chosen {
    outline: 2px solid var(--text);
    outline-offset: 3px;
  }
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--info);
  }
</style>
