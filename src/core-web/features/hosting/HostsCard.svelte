<script lang="ts">
  import Server from "@lucide/svelte/icons/server";
  import type { HostView } from "#contract/core/hosting.ts";
  import { formatBytes, formatNumber } from "#core-web/platform/index.ts";
  import { counted } from "#domain/words.ts";
  import { Badge, Card, ListRow } from "#web/ui/index.ts";

  let { hosts }: { hosts: HostView[] } = $props();

  function detailOf({ isAnswering, venues, open, playing, memoryBytes, freeDiskBytes }: HostView): string {
    if (!isAnswering)
      return venues > 0
        ? `No host has taken its ${counted(venues, "venue")} over.`
        : "It holds no venue any more.";
    const use = `${counted(venues, "venue")}, ${formatNumber(open)} open, ${formatNumber(playing)} playing`;
    return `${use} · ${formatBytes(memoryBytes)} of memory · ${formatBytes(freeDiskBytes)} of disk free`;
  }
</script>

<Card title="Hosts" isFlush>
  {#each hosts as host (host.id)}
    <ListRow icon={Server} title={host.name} detail={detailOf(host)}>
      {#if !host.isAnswering}<Badge tone="danger">Silent</Badge>{/if}
    </ListRow>
  {/each}
</Card>
