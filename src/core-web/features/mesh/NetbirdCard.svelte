<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import Network from "@lucide/svelte/icons/network";
  import Plus from "@lucide/svelte/icons/plus";
  import Server from "@lucide/svelte/icons/server";
  import Tag from "@lucide/svelte/icons/tag";
  import type { MeshOverview } from "#contract/core/mesh-admin.ts";
  import { admin, formatAgo } from "#core-web/platform/index.ts";
  import { Badge, Card, ListRow, sheets } from "#web/ui/index.ts";
  import JoinSheet from "./JoinSheet.svelte";
  import { hostOf } from "./words.ts";

  let { mesh }: { mesh: MeshOverview } = $props();
  const { managementUrl, publicDomain, mark, fault, report, progress } = $derived(mesh);

  async function join(): Promise<void> {
    sheets.open(JoinSheet, {
      machine: "a machine of Core's",
      joining: await admin.api.call("POST /admin/mesh/keys"),
    });
  }
</script>

<Card title="Netbird" isFlush>
  <ListRow
    icon={Network}
    title={hostOf(managementUrl)}
    detail={report ? `Last read ${formatAgo(report.at)}` : progress ? "Being set up" : "Not read yet"}
  >
    {#if fault || report}<Badge tone={fault ? "danger" : "success"}>
        {fault ? "Failing" : "Answers"}
      </Badge>{/if}
  </ListRow>
  {#if publicDomain}<ListRow icon={Globe} title="*.{publicDomain}" detail="Venues' public addresses" />{/if}
  <ListRow icon={Tag} title={mark} detail="Begins the name of all that Core makes there" />
  {#each report?.coreMachines ?? [] as { name, address, isConnected } (address)}
    <ListRow icon={Server} title={name} detail="A machine of Core's, at {address}">
      <Badge tone={isConnected ? "success" : "warning"}>{isConnected ? "Connected" : "Away"}</Badge>
    </ListRow>
  {/each}
  {#if report}<ListRow icon={Plus} title="Make a code for Core" onclick={join} />{/if}
</Card>
