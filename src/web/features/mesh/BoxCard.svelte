<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import type { MeshPlace } from "#contract/mesh.ts";
  import { Headline } from "#web/features/link/index.ts";
  import { Button, Card, Facts } from "#web/ui/index.ts";
  import { check, getCode } from "./actions.ts";
  import Address from "./Address.svelte";
  import { standingOf } from "./standing.ts";

  let { mesh }: { mesh: MeshPlace } = $props();
  const standing = $derived(standingOf(mesh));
  const url = $derived(mesh.ownDomain?.state === "live" ? `https://${mesh.ownDomain.name}` : mesh.url);
</script>

<Card>
  <Headline icon={Globe} {...standing} />
  {#if !mesh.box.isJoined}
    <p>
      On the mesh, you check tonight's game from home, and Core's admins can reach the box to help. The box
      calls out, so no port is opened at the venue, and your nights never depend on it.
    </p>
  {/if}
  {#if standing.tone !== "success"}
    <div class="row wrap">
      {#if mesh.state !== "preparing" && !mesh.isHere}
        <Button kind="primary" onclick={() => getCode("box", mesh)}>Join this box</Button>
      {/if}
      <Button onclick={check}>Look again</Button>
    </div>
  {/if}
  {#if mesh.box.isJoined}
    {#if url && mesh.isPublished}<Address {url} spare={mesh.url} />{/if}
    <Facts
      rows={[
        { label: "Mesh name", value: mesh.boxName },
        {
          label: "Sync with Core",
          value: mesh.isSyncOverMesh ? "Through the tunnel" : "By its public address",
        },
      ]}
    />
  {/if}
</Card>
