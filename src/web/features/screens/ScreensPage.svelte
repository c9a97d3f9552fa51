<script lang="ts">
  import Cast from "@lucide/svelte/icons/cast";
  import Handshake from "@lucide/svelte/icons/handshake";
  import Palette from "@lucide/svelte/icons/palette";
  import Tv from "@lucide/svelte/icons/tv";
  import { can } from "#web/platform/index.ts";
  import { Button, Card, Empty, ListRow, Page, sheets, Skeleton } from "#web/ui/index.ts";
  import OverrideNotices from "./override/OverrideNotices.svelte";
  import OverrideSheet from "./override/OverrideSheet.svelte";
  import PairingCard from "./pairing/PairingCard.svelte";
  import WaitingCard from "./pairing/WaitingCard.svelte";
  import GroupCard from "./registry/GroupCard.svelte";
  import MutedNotice from "./registry/MutedNotice.svelte";
  import SleepNotice from "./registry/SleepNotice.svelte";
  import { screens } from "./screens.ts";
</script>

<Page title="Screens" back="/more">
  {#snippet actions()}
    {#if can("floor") && screens.paired.length > 0}
      <Button kind="primary" icon={Cast} onclick={() => sheets.open(OverrideSheet, { on: "all screens" })}>
        Show on all
      </Button>
    {/if}
  {/snippet}
  <div class="layout">
    <div class="stack">
      {#if can("floor")}<WaitingCard />{/if}
      <OverrideNotices among={screens.paired} />
      <MutedNotice among={screens.paired} />
      {#each screens.groups as group (group)}
        <GroupCard {group} />
      {:else}
        {#if !screens.isKnown}
          <Skeleton />
        {:else if screens.waiting.length === 0 || !can("floor")}
          <!-- On a phone the address comes first. -->
          <div class={{ "wide-only": can("floor") }}>
            <Card>
              <Empty
                icon={Tv}
                title="No screens are paired"
                detail="Any browser on the venue's network can be one. Paired, it is steered from here."
              />
            </Card>
          </div>
        {/if}
      {/each}
    </div>
    <div class="stack">
      {#if can("floor")}<PairingCard />{/if}
      <SleepNotice among={screens.paired} />
      <Card isFlush>
        <ListRow icon={Palette} title="Themes" detail="Colours, font and logo" href="/screens/themes" />
        <ListRow
          icon={Handshake}
          title="Sponsors"
          detail="Banners and break adverts"
          href="/screens/sponsors"
        />
      </Card>
    </div>
  </div>
</Page>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--s3);
  }
  @media (min-width: 1100px) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 380px;
    }
  }
</style>
