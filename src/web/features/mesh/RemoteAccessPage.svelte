<script lang="ts">
  import { fromStore } from "svelte/store";
  import { core } from "#web/features/link/index.ts";
  import { live } from "#web/platform/index.ts";
  import { Button, Page, Skeleton } from "#web/ui/index.ts";
  import { askToRemoveBox } from "./actions.ts";
  import BoxCard from "./BoxCard.svelte";
  import DisplaysCard from "./DisplaysCard.svelte";
  import DomainCard from "./DomainCard.svelte";
  import NoMeshCard from "./NoMeshCard.svelte";

  const view = fromStore(live.view("mesh"));
  const link = fromStore(live.view("core"));
  const mesh = $derived(view.current?.mesh);
</script>

<Page title="Remote access" back="/more" isNarrow>
  {#if mesh === undefined || !core.isKnown}
    <Skeleton />
  {:else if mesh === null}
    <NoMeshCard />
  {:else if link.current?.core?.state === "revoked"}
    <NoMeshCard isRevoked />
  {:else}
    <BoxCard {mesh} />
    {#if mesh.state !== "preparing"}
      {#if mesh.url && (mesh.box.isJoined || mesh.ownDomain)}<DomainCard domain={mesh.ownDomain} />{/if}
      {#if mesh.box.isJoined || mesh.displays.length > 0}<DisplaysCard {mesh} />{/if}
    {/if}
    {#if mesh.box.isJoined}
      <Button kind="ghost" tone="danger" onclick={askToRemoveBox}>Take the box off the mesh</Button>
    {/if}
  {/if}
</Page>
