<script lang="ts">
  import DoorClosed from "@lucide/svelte/icons/door-closed";
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import { closeEntries } from "#web/features/desk/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, ListRow } from "#web/ui/index.ts";

  /** The desk's own row would offer sales by name. */
  let { tournament }: { tournament: OpenTournament } = $props();
  const { id, registration, rebuys } = $derived(tournament.view);
  const open = $derived(registration.isOpen ? "Entries" : rebuys.isOpen && "Rebuys");

  const toggle = (): Promise<unknown> =>
    open ? closeEntries(tournament) : api.call("POST /tournaments/{id}/registration/reopen", { id });
</script>

<ListRow icon={open ? DoorOpen : DoorClosed} title={open ? `${open} are open` : "Entries are closed"}>
  {#if tournament.canRun}
    <Button label={open ? `Close ${open.toLowerCase()}` : "Reopen entries"} onclick={toggle}>
      {open ? "Close" : "Reopen"}
    </Button>
  {/if}
</ListRow>
