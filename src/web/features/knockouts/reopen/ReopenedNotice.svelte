<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import LockOpen from "@lucide/svelte/icons/lock-open";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Notice, toast } from "#web/ui/index.ts";

  let { tournament, hasLink }: { tournament: OpenTournament; hasLink?: boolean } = $props();

  async function finish(): Promise<void> {
    await api.call("POST /tournaments/{id}/finish", { id: tournament.id });
    toast.success("The results are final again");
  }
</script>

{#if tournament.floor.isReopened && tournament.isPlaying}
  <Notice tone="warning" icon={LockOpen} title="Reopened for corrections">
    The results are not final until it is finished again.
    {#snippet actions()}
      {#if tournament.canRun}
        {#if hasLink}<Button href="/knockouts">Correct a hand</Button>{/if}
        <Button kind="primary" tone="warning" icon={Flag} onclick={finish}>Finish</Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
