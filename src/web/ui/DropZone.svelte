<script lang="ts">
  import type { Snippet } from "svelte";

  let { ondrop, children }: { ondrop: (dropped: DataTransfer) => unknown; children: Snippet } = $props();
  let isOver = $state(false);

  function drag(event: DragEvent): void {
    event.preventDefault();
    isOver = event.type === "dragover";
    if (event.type === "drop" && event.dataTransfer) ondrop(event.dataTransfer);
  }
</script>

<!-- The whole window takes the drop: a near miss would make the browser leave for the file. -->
<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<div class={{ over: isOver }} aria-live="polite">{@render children()}</div>

<style>
  div {
    padding: var(--s5) 0;
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-l);
    background: var(--panel);
    transition:
      border-color var(--quick),
      background var(--quick);
  }
  .over {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, var(--panel));
  }
</style>
