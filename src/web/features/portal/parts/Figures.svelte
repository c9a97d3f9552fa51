<script lang="ts">
  /** Those that are false are left out. */
  let { figures }: { figures: (false | null | [label: string, value: string])[] } = $props();
  const shown = $derived(figures.filter((figure) => Array.isArray(figure)));
</script>

{#if shown.length > 0}
  <dl>
    {#each shown as [label, value] (label)}
      <div>
        <dt class="muted">{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  div {
    flex: 1 1 28%;
    min-width: fit-content;
    padding: var(--s2) 10px;
    border-radius: var(--radius);
    background: var(--chrome);
  }
  dt {
    font-size: var(--text-xs);
  }
  dd {
    font-size: var(--text-l);
    font-weight: 650;
  }
</style>
