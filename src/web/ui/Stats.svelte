<script lang="ts">
  let { items }: { items: { label: string; value: string; note?: string }[] } = $props();
</script>

<!-- More than five go in two even rows, so that none is left alone on the second. -->
<dl style:--share={items.length > 5 ? 1 / Math.ceil(items.length / 2) : 0}>
  {#each items as { label, value, note } (label)}
    <div>
      <dt class="muted small truncate">{label}</dt>
      <dd>
        <span class={["figure", { long: value.length > 10 }]}>{value}</span>
        {#if note}<span class="muted small note">{note}</span>{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--line);
  }
  div {
    flex: 1 1 max(140px, 100% * var(--share) - 1px);
    min-width: 0;
    padding: var(--s3) var(--s4);
    background: var(--panel);
  }
  .figure {
    font-size: 1.25rem;
    font-weight: 600;
  }
  .long {
    font-size: 0.95rem;
  }
  .note {
    margin-left: 2px;
    white-space: nowrap;
  }
</style>
