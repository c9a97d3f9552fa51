<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import type { PlayerView } from "#contract/players.ts";
  import { api, can, formatDate } from "#web/platform/index.ts";
  import { Button, Notice, sheets, toast } from "#web/ui/index.ts";
  import EraseSheet from "./EraseSheet.svelte";
  import { erasures } from "./erasures.ts";

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();
  const request = $derived(erasures.current?.requests.find(({ playerId }) => playerId === player.id));

  async function decline(): Promise<void> {
    await api.call("DELETE /players/{id}/erasure-request", { id: player.id });
    toast.success("The request is turned down. Tell them why.");
  }
</script>

{#snippet answers()}
  <Button onclick={decline}>Turn down</Button>
  <Button kind="primary" onclick={() => sheets.open(EraseSheet, { player, onsaved })}>Review</Button>
{/snippet}

{#if request}
  <Notice
    tone="warning"
    icon={Eraser}
    title={`Asked to be erased on ${formatDate(request.at)}`}
    actions={can("admin") ? answers : undefined}
  >
    Check that it was them: anyone with their receipt could have asked.
    {#if !can("admin")}An admin decides.{/if}
  </Notice>
{/if}
