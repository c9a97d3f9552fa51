<script lang="ts">
  import Waypoints from "@lucide/svelte/icons/waypoints";
  import { can, venue } from "#web/platform/index.ts";
  import { Card } from "#web/ui/index.ts";
  import CodeForm from "./CodeForm.svelte";
  import Headline from "./Headline.svelte";
</script>

<Card>
  <Headline
    icon={Waypoints}
    title={venue.current.isHosted ? "Your host is joining this venue to Core" : "This venue stands alone"}
  />
  <p>
    Core joins venues up: it keeps a copy of your results, gives a player one profile wherever they play, and
    runs regional series. Your nights never depend on it, so when the internet is down Felt plays on and
    catches up later.
  </p>
</Card>
{#if !venue.current.isHosted}
  <Card title="Join a Core">
    {#if can("admin")}
      <CodeForm submitLabel="Join">
        <p class="muted small">
          Core is sent every change made here, the money too, and your directory with its contact details,
          notes and photos. Join only a Core that you trust with them.
        </p>
      </CodeForm>
    {:else}
      <p class="muted">An admin can join one, with a code from whoever runs it.</p>
    {/if}
  </Card>
{/if}
