<script lang="ts">
  import { longestWait } from "#web/platform/index.ts";
  import { Spinner } from "#web/ui/index.ts";

  const wait = $derived(longestWait());
  let seconds = $state(0);

  $effect(() => {
    if (!wait) return;
    const { sinceMs } = wait;
    const count = (): number => (seconds = Math.round((performance.now() - sinceMs) / 1000));
    const timer = setInterval(count, 1000);
    count();
    return () => clearInterval(timer);
  });
</script>

{#if wait}
  <p class="row small" role="status">
    <Spinner />{wait.label}<span class="muted tabular" aria-hidden="true">{seconds} s</span>
  </p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 80;
    top: calc(var(--header) + var(--s6) + var(--s2));
    left: 50%;
    padding: var(--s2) var(--s4);
    border: 1px solid var(--line-strong);
    border-radius: 20px;
    background: var(--chrome);
    box-shadow: var(--shadow);
    white-space: nowrap;
    transform: translateX(-50%);
    pointer-events: none;
  }
</style>
