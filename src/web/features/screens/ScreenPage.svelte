<script lang="ts">
  import Cast from "@lucide/svelte/icons/cast";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Tv from "@lucide/svelte/icons/tv";
  import { can } from "#web/platform/index.ts";
  import { Button, Empty, Page, sheets, Skeleton } from "#web/ui/index.ts";
  import NameSheet from "./NameSheet.svelte";
  import OverrideNotices from "./override/OverrideNotices.svelte";
  import OverrideSheet from "./override/OverrideSheet.svelte";
  import HealthCard from "./registry/HealthCard.svelte";
  import MutedNotice from "./registry/MutedNotice.svelte";
  import { screens } from "./screens.ts";
  import ScreenEditor from "./settings/ScreenEditor.svelte";
  import type { SignageParts } from "./settings/signage.ts";

  let { id, signage }: { id: string; signage: SignageParts } = $props();
  const screen = $derived(screens.paired.find((each) => each.id === id));
</script>

<Page title={screen?.name ?? "Screen"} back="/screens">
  {#snippet actions()}
    {#if screen && can("floor")}
      <Button
        icon={Pencil}
        label="Rename or regroup"
        wideText="Rename"
        onclick={() => sheets.open(NameSheet, { screen })}
      />
      <Button
        icon={Cast}
        disabled={screen.settings.lock !== null}
        onclick={() => sheets.open(OverrideSheet, { on: screen.name, screenIds: [id] })}
      >
        Show
      </Button>
    {/if}
  {/snippet}
  {#if screen}
    <ScreenEditor {screen} {signage}>
      <OverrideNotices among={[screen]} />
      <MutedNotice among={[screen]} />
      <HealthCard {screen} />
    </ScreenEditor>
  {:else if screens.isKnown}
    <Empty icon={Tv} title="This screen is not paired" detail="It may have been removed.">
      <Button href="/screens">All screens</Button>
    </Empty>
  {:else}<Skeleton />{/if}
</Page>
