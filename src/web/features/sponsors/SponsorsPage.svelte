<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import Plus from "@lucide/svelte/icons/plus";
  import { Studio } from "#web/features/themes/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Button, Card, Empty, Page, Skeleton } from "#web/ui/index.ts";
  import { branding } from "./branding.ts";
  import SponsorRow from "./SponsorRow.svelte";
</script>

<Page title="Sponsors" back="/screens">
  {#snippet actions()}
    {#if can("admin")}<Button kind="primary" icon={Plus} href="/screens/sponsors/new">Add</Button>{/if}
  {/snippet}
  {#if branding.current}
    <Studio>
      <Card isFlush>
        {#each branding.current.sponsors as sponsor, index (sponsor.id)}
          <SponsorRow
            {sponsor}
            position={index + 1}
            count={branding.current.sponsors.length}
            ground={branding.current.theme.colors.background}
          />
        {:else}
          <Empty
            icon={Handshake}
            title="No sponsors"
            detail="Sponsors take turns at the foot of the screen, and can be shown large during breaks."
          />
        {/each}
      </Card>
    </Studio>
  {:else}<Skeleton />{/if}
</Page>
