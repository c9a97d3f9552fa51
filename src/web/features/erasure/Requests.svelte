<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import { formatDate } from "#web/platform/index.ts";
  import { Card, ListRow } from "#web/ui/index.ts";
  import { erasures } from "./erasures.ts";
  import Sweep from "./Sweep.svelte";

  const requests = $derived(erasures.current?.requests ?? []);
</script>

<Sweep />
{#if requests.length > 0}
  <Card title="Asked to be erased" isFlush>
    {#each requests as { playerId, name, at } (playerId)}
      <ListRow icon={Eraser} title={name} detail={formatDate(at)} href={`/directory/${playerId}`} />
    {/each}
  </Card>
{/if}
