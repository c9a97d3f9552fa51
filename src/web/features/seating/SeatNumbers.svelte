<script lang="ts">
  interface Props {
    label: string;
    numbers: number[];
    /** Where one of them is the present choice. */
    chosen?: number | null;
    nameOf?: (number: number) => string;
    onpick: (number: number) => unknown;
  }

  let { label, numbers, chosen, nameOf = (number) => `Seat ${number}`, onpick }: Props = $props();
</script>

<div class="row wrap" role="group" aria-label={label}>
  {#each numbers as number (number)}
    <button
      type="button"
      class="tabular"
      aria-label={nameOf(number)}
      aria-pressed={chosen === undefined ? undefined : chosen === number}
      onclick={() => onpick(number)}
    >
      {number}
    </button>
  {/each}
</div>

<style>
  button {
    width: var(--touch);
    height: var(--touch);
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    font-weight: 600;
    text-align: center;
    transition: background var(--quick);
  }
  @media (hover: hover) {
    button:hover {
      background: var(--raised);
    }
  }
  button[aria-pressed="true"] {
    border-color: transparent;
    background: var(--text);
    color: var(--panel);
  }
</style>
