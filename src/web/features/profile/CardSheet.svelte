<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import type { PlayerView } from "#contract/players.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { Button, ConfirmSheet, Loaded, Notice, Sheet, sheets, toast } from "#web/ui/index.ts";
  import PlayerCard from "./PlayerCard.svelte";

  let { player }: { player: PlayerView } = $props();
  const card = resource(() => api.call("GET /players/{id}/card", { id: player.id }));
  const isOnlyHere = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  async function replace(): Promise<void> {
    await api.call("POST /players/{id}/card/replace", { id: player.id });
    card.reload();
    toast.success("The old card no longer works");
  }

  function askToReplace(): void {
    sheets.open(ConfirmSheet, {
      title: "Replace the card?",
      detail: `${player.name} gets a new code. The old card stops working, even if it turns up again.`,
      action: { label: "Replace", tone: "danger", run: replace },
    });
  }
</script>

<Sheet title="Player's card">
  <Loaded from={card}>
    {#snippet children({ code })}<PlayerCard name={player.name} {code} />{/snippet}
  </Loaded>
  {#if isOnlyHere}
    <Notice tone="warning" title="Only a desk scanner can use this card">
      For a phone's camera to work too, open Felt by its network address and make the card there.
    </Notice>
  {/if}
  {#snippet footer()}
    <Button isWide disabled={!card.data} onclick={askToReplace}>Lost card</Button>
    <Button
      isWide
      kind="primary"
      icon={Printer}
      disabled={!card.data || card.isLoading}
      onclick={() => print()}
    >
      Print
    </Button>
  {/snippet}
</Sheet>
