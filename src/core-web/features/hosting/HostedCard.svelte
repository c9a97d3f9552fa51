<script lang="ts">
  import Server from "@lucide/svelte/icons/server";
  import { admin, refreshing, resource } from "#core-web/platform/index.ts";
  import { Badge, Card, ListRow, Loaded } from "#web/ui/index.ts";
  import { STATES } from "./words.ts";

  let { id }: { id: string } = $props();
  const hosted = refreshing(resource(() => admin.api.call("GET /admin/hosted-venues/{id}", { id })));
</script>

<Card title="Hosting" isFlush>
  <Loaded from={hosted}>
    {#snippet children({ hostName, state, fault })}
      {const { label, tone, detail } = $derived(STATES[state])}
      <ListRow
        icon={Server}
        title={hostName}
        detail={(state === "failed" ? fault : null) ?? detail}
        href="/admin/hosting/{id}"
      >
        <Badge {tone}>{label}</Badge>
      </ListRow>
    {/snippet}
  </Loaded>
</Card>
