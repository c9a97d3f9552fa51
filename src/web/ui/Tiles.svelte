<script lang="ts" generics="Table extends { name: string }">
  import Check from "@lucide/svelte/icons/check";
  import { inSteps } from "./in-steps.svelte.ts";
  import { toast } from "./toast.svelte.ts";

  interface Props {
    label: string;
    tables: readonly Table[];
    /** A word or a figure under the name. */
    noteOf: (table: Table) => string;
    isDone?: (table: Table) => boolean;
    /** Without it, the tiles only show. */
    onpick?: (table: Table) => unknown;
  }

  /** A tile per table, small enough that forty fit on a phone. */
  let { label, tables, noteOf, isDone, onpick }: Props = $props();
  const drawn = inSteps(() => tables, 50);
  const shortName = ({ name }: Table): string => name.replace(/^Table (?=\S)/i, "");
  const hasLongNames = $derived(tables.some((table) => shortName(table).length > 4));

  // Several tables may report in one breath, so no tile waits for another's answer.
  const pick = (table: Table): void => void Promise.resolve(onpick?.(table)).catch(toast.error);
</script>

<div class={["tiles", { roomy: hasLongNames || tables.length <= 6 }]} role="group" aria-label={label}>
  {#each drawn.items as table, index (index)}
    <button
      type="button"
      class={{ done: isDone?.(table) }}
      disabled={!onpick}
      aria-label="{table.name}, {noteOf(table)}"
      aria-pressed={isDone?.(table)}
      onclick={() => pick(table)}
    >
      <strong class="truncate tabular">{tables.length <= 6 ? table.name : shortName(table)}</strong>
      <span class="note">
        {#if isDone?.(table)}<Check size={14} />{:else}{noteOf(table)}{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(54px, 1fr));
    gap: var(--s1);
  }
  .roomy {
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 52px;
    padding: 0 2px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--text) 11%, transparent);
    line-height: 1.2;
    text-align: center;
    user-select: none;
    transition:
      transform var(--quick),
      background var(--quick);
  }
  button:active:enabled {
    transform: scale(0.94);
  }
  strong {
    font-size: var(--text-l);
  }
  .note {
    display: grid;
    place-items: center;
    height: 16px;
    color: var(--muted);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  /* What is done recedes, so that the eye finds the tables still to come. */
  .done {
    background: none;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--accent) 35%, transparent);
  }
  .done,
  .done .note {
    color: var(--accent);
  }
</style>
