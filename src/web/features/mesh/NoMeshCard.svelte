<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import { core, Headline } from "#web/features/link/index.ts";
  import { venue } from "#web/platform/index.ts";
  import { Button, Card } from "#web/ui/index.ts";
  import Address from "./Address.svelte";

  let { isRevoked }: { isRevoked?: boolean } = $props();
</script>

<Card>
  {#if venue.current.isHosted}
    <Headline
      icon={Globe}
      tone="success"
      title="Reachable from anywhere"
      detail="This venue is hosted, so there is nothing to set up."
    />
    <Address url={location.origin} />
  {:else if isRevoked}
    <Headline icon={Globe} tone="danger" title="Remote access has stopped" />
    <p>
      Core no longer takes this venue's keys, so the venue has lost its place on the mesh. Play in the room
      goes on. Ask Core's admin for a new code.
    </p>
    <div class="row"><Button kind="primary" href="/core">Enter a new code</Button></div>
  {:else}
    <Headline icon={Globe} title="This venue is on no mesh" />
    <p>
      A mesh is a private network through which you check tonight's game from home, and players follow it on
      mobile data. The box calls out to it, so no port is opened at the venue.
    </p>
    {#if core.isJoined}
      <p class="muted">Your Core offers no mesh. Ask whoever runs it; once it does, it shows here.</p>
    {:else}
      <p class="muted">It comes from a Core, and this venue has not joined one.</p>
      <div class="row"><Button href="/core">Join a Core</Button></div>
    {/if}
  {/if}
</Card>
