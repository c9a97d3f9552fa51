<script lang="ts">
  import type { Snippet } from "svelte";
  import { onNavigate } from "$app/navigation";
  import { page } from "$app/state";
  import { reloadAfterRestores } from "#web/features/backups/index.ts";
  import { LogIn, LogInAgain } from "#web/features/operators/index.ts";
  import { VenueForm } from "#web/features/venue/index.ts";
  import { can, connection, session, venue } from "#web/platform/index.ts";
  import { Button, Card, Toasts, Welcome } from "#web/ui/index.ts";
  import Shell from "./Shell.svelte";
  import WaitNotice from "./WaitNotice.svelte";

  /** The way in: the link, then the log-in, then the first set-up, then the console itself. */
  let { children }: { children: Snippet } = $props();

  $effect(() => {
    if (session.isLoggedIn && connection.link.state === "online") void session.refresh();
  });

  reloadAfterRestores();

  // Felt was upgraded. Reloading now could lose what is being typed, so it waits for the next page.
  onNavigate(({ to }) => {
    if (connection.hasNewBuild && to) location.assign(to.url);
  });
</script>

{#if venue.isKnown && session.operator}
  <!-- A log-in that ends by itself only hides the screen, so that its operator comes back to what they had typed. -->
  {#key session.operator.id}
    <div hidden={!session.isLoggedIn}>
      {#if !venue.current.isSetUp && can("admin") && page.url.pathname !== "/backups"}
        <Welcome title="Welcome to Felt" detail="Tell it about your venue. You can change all of this later.">
          <Card><VenueForm /></Card>
          <Button kind="ghost" href="/backups">Replacing a box? Restore its backup</Button>
        </Welcome>
      {:else}
        <Shell>{@render children()}</Shell>
      {/if}
    </div>
  {/key}
  {#if !session.isLoggedIn}<LogInAgain />{/if}
{:else if venue.isKnown && !session.isLoggedIn}
  <LogIn />
{:else if connection.link.state === "offline"}
  <Welcome
    title="Cannot reach Felt"
    detail="Check that this device is on the venue's Wi-Fi and that the box is on. This page keeps trying."
  />
{/if}
<WaitNotice />
<Toasts />
