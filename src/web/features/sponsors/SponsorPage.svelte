<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import { sharedFrom, SharedNotice } from "#web/features/sharing/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Empty, Page, Skeleton } from "#web/ui/index.ts";
  import { branding } from "./branding.ts";
  import SponsorEditor from "./SponsorEditor.svelte";

  let { id }: { id: string } = $props();
  const sponsor = $derived(branding.current?.sponsors.find((each) => each.id === id));
  const from = $derived(sharedFrom(id));
</script>

<Page title={id === "new" ? "New sponsor" : "Edit sponsor"} back="/screens/sponsors">
  {#if !branding.current}<Skeleton />{:else if !can("admin")}
    <Empty icon={Handshake} title="Only an admin can change sponsors" />
  {:else if from}
    <SharedNotice {from} />
  {:else if sponsor || id === "new"}
    <SponsorEditor {sponsor} theme={branding.current.theme} />
  {:else}
    <Empty icon={Handshake} title="There is no such sponsor" detail="It may have been removed." />
  {/if}
</Page>
