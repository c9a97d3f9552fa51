<script lang="ts">
  /** Labels and values, as on a bill. Rows that are false are left out. */
  let { rows }: { rows: (false | { label: string; value: string; isTotal?: boolean })[] } = $props();
</script>

<dl>
  {#each rows.filter((row) => row !== false) as { label, value, isTotal }, index (index)}
    <div class={{ total: isTotal }}>
      <dt class={{ muted: !isTotal }}>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  div {
    display: flex;
    justify-content: space-between;
    gap: var(--s4);
    padding: 3px 0;
  }
  dd {
    flex: none;
    max-width: 65%;
    font-weight: 500;
    text-align: right;
  }
  .total,
  .total dd {
    font-weight: 650;
  }
  .total:not(:first-child) {
    margin-top: 5px;
    padding-top: var(--s2);
    border-top: 1px solid var(--line);
  }
</style>
