<script lang="ts">
  let { places }: { places: number | null } = $props();
</script>

{#if places === null}
  <span class="toned" data-tone="info">New</span>
{:else if places !== 0}
  <span
    class="toned tabular"
    data-tone={places > 0 ? "success" : "danger"}
    role="img"
    aria-label="{places > 0 ? 'Up' : 'Down'} {Math.abs(places)}"
  >
    {places > 0 ? "▲" : "▼"}{Math.abs(places)}
  </span>
{/if}

<style>
  span {
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
