<script lang="ts">
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import { connection, formatTime } from "#web/platform/index.ts";

  const { link } = $derived(connection);
</script>

{#if link.state === "offline"}
  <p class="row small" role="status">
    <WifiOff size={16} />
    <span>
      <strong>Offline since {formatTime(link.sinceWallMs)}.</strong> The clock counts on; changes must wait.
    </span>
  </p>
{/if}

<style>
  p {
    position: sticky;
    z-index: 19;
    top: var(--header);
    justify-content: center;
    padding: 6px var(--s4);
    background: var(--warning);
    color: var(--on-colour);
  }
</style>
