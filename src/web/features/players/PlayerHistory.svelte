<script lang="ts">
  import type { TrackingView } from "#contract/tracking.ts";
  import { formatTime } from "#web/platform/index.ts";
  import { Disclosure } from "#web/ui/index.ts";

  let { history, timeZone }: { history: TrackingView["history"]; timeZone: string } = $props();
</script>

<Disclosure title="History" summary={String(history.length)}>
  <ol class="stack">
    {#each history as { position, at, operatorName, summary, isUndone } (position)}
      <li>
        {#if isUndone}<s class="muted">{summary}</s>{:else}{summary}{/if}
        <p class="muted small">
          {[formatTime(at, timeZone), operatorName, isUndone && "Undone"].filter(Boolean).join(" · ")}
        </p>
      </li>
    {/each}
  </ol>
</Disclosure>
