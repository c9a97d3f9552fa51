<script lang="ts">
  import { api, formatDateTime, pagedResource } from "#web/platform/index.ts";
  import { Card, ListRow, LoadMore, sheets } from "#web/ui/index.ts";
  import { following } from "./changes.svelte.ts";
  import DeliveryBadge from "./DeliveryBadge.svelte";
  import DeliverySheet from "./DeliverySheet.svelte";

  const deliveries = pagedResource((cursor) =>
    following(api.call("GET /webhook-deliveries", { query: { limit: 20, cursor } })),
  );
</script>

{#if deliveries.data?.items.length}
  <Card title="Deliveries" isFlush>
    {#each deliveries.data.items as delivery (delivery.id)}
      <ListRow
        title={delivery.type}
        detail="{delivery.webhookName ?? 'A deleted webhook'} · {formatDateTime(delivery.at)}"
        opens
        onclick={() => sheets.open(DeliverySheet, { id: delivery.id })}
      >
        <DeliveryBadge {delivery} />
      </ListRow>
    {/each}
    {#if deliveries.data.nextCursor}<LoadMore onclick={deliveries.loadMore} />{/if}
  </Card>
{/if}
