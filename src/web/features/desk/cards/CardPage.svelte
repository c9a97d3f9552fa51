<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import ScanLine from "@lucide/svelte/icons/scan-line";
  import { untrack } from "svelte";
  import { current } from "#web/features/tournament/index.ts";
  import { can, resource } from "#web/platform/index.ts";
  import { Button, Empty, Page, Skeleton } from "#web/ui/index.ts";
  import { checkIn } from "./check-in.ts";
  import { cardHolder } from "./holder.ts";

  /** Where a staff phone's own camera lands. */
  let { code }: { code: string } = $props();
  const holder = resource(async () => (can("cashier") ? cardHolder(code) : undefined));
  const ready = $derived(current.isLoading ? undefined : holder.data);

  // The holder is loaded again when the link comes back, and must not be checked in again.
  let checkedInId: string | undefined;
  $effect(() => {
    if (!ready || ready.id === checkedInId) return;
    checkedInId = ready.id;
    untrack(() => void checkIn(ready, { leavesPage: true }));
  });
</script>

<Page title="Check in" isNarrow>
  {#if !can("cashier")}
    <Empty icon={Lock} title="Checking in takes the cashier role" detail="Show this card at the desk." />
  {:else if holder.error}
    <Empty icon={ScanLine} title="This card was not read" detail={holder.error.message}>
      <Button isBusy={holder.isLoading} onclick={holder.reload}>Try again</Button>
      <Button href="/">Back to the overview</Button>
    </Empty>
  {:else}
    <Skeleton />
  {/if}
</Page>
