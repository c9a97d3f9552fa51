<script lang="ts">
  let { label, done, total }: { label: string; done: number; total: number } = $props();
</script>

<div class="track" role="progressbar" aria-label={label} aria-valuemax={total} aria-valuenow={done}>
  <div style:width="{(100 * done) / Math.max(1, total)}%"></div>
</div>

<style>
  .track {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--raised);
  }
  .track > div {
    height: 100%;
    background: var(--accent);
    transition: width 400ms linear;
  }
</style>
