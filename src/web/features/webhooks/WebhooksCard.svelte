<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Webhook from "@lucide/svelte/icons/webhook";
  import { api, resource } from "#web/platform/index.ts";
  import { Badge, Button, Card, Empty, ListRow, Loaded, sheets } from "#web/ui/index.ts";
  import { following } from "./changes.svelte.ts";
  import WebhookSheet from "./WebhookSheet.svelte";

  const webhooks = resource(() => following(api.all("GET /webhooks")));
</script>

<Card title="Webhooks" isFlush>
  {#snippet actions()}
    <Button kind="ghost" icon={Plus} onclick={() => sheets.open(WebhookSheet, {})}>Add webhook</Button>
  {/snippet}
  <Loaded from={webhooks}>
    {#snippet children(all)}
      {#each all as webhook (webhook.id)}
        <ListRow
          icon={Webhook}
          title={webhook.name}
          detail={[webhook.origin, webhook.fault].filter(Boolean).join(" · ")}
          opens
          onclick={() => sheets.open(WebhookSheet, { webhook })}
        >
          {#if !webhook.isEnabled}
            <Badge>Off</Badge>
          {:else if webhook.fault}
            <Badge tone="warning">{webhook.waiting > 0 ? `${webhook.waiting} waiting` : "Failing"}</Badge>
          {/if}
        </ListRow>
      {:else}
        <Empty
          icon={Webhook}
          title="No webhooks"
          detail="A webhook lets a rule tell another system what happened: the lights, a website or a stream overlay."
        />
      {/each}
    {/snippet}
  </Loaded>
</Card>
