<script lang="ts">
  let { keys }: { keys: string[] } = $props();
</script>

<span class="row">
  {#each keys as key (key)}<kbd>{key}</kbd>{/each}
</span>

<style>
  span {
    flex: none;
    gap: var(--s1);
  }
  kbd {
    min-width: 24px;
    padding: 0 6px;
    border: 1px solid var(--line-strong);
    border-radius: 6px;
    background: var(--well);
    color: var(--muted);
    font: 500 var(--text-xs) / 22px var(--font);
    text-align: center;
    white-space: nowrap;
  }
</style>
