<script lang="ts">
  import Ban from "@lucide/svelte/icons/ban";
  import Camera from "@lucide/svelte/icons/camera";
  import Merge from "@lucide/svelte/icons/merge";
  import QrCode from "@lucide/svelte/icons/qr-code";
  import type { PlayerView } from "#contract/players.ts";
  import { counted } from "#domain/words.ts";
  import { barInWords, BarSheet, MergeSheet } from "#web/features/directory/index.ts";
  import { Avatar } from "#web/features/media/index.ts";
  import { whereText } from "#web/features/seating/index.ts";
  import { current } from "#web/features/tournament/index.ts";
  import { can } from "#web/platform/index.ts";
  import { Badge, Button, Card, Notice, sheets } from "#web/ui/index.ts";
  import CardSheet from "./CardSheet.svelte";
  import PhotoSheet from "./PhotoSheet.svelte";

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();
  const { tournament } = $derived(current);
  const entry = $derived(
    tournament?.isOver
      ? undefined
      : tournament?.entries.data?.find(({ playerId, isPlacing }) => isPlacing && playerId === player.id),
  );

  const bar = (): void => sheets.open(BarSheet, { player, onsaved });
</script>

{#snippet changeBar()}<Button onclick={bar}>Change or lift</Button>{/snippet}

{#if player.barred}
  <Notice
    tone="danger"
    icon={Ban}
    title={barInWords(player.barred)}
    actions={can("floor") ? changeBar : undefined}
  />
{/if}

{#snippet face()}<Avatar name={player.name} photoId={player.photoId} size={88} />{/snippet}

<Card>
  <div class="row who">
    {#if can("cashier") && !player.feltProfile}
      <button
        type="button"
        aria-label={player.photoId ? "Change the photo" : "Add a photo"}
        onclick={() => sheets.open(PhotoSheet, { player, onsaved })}
      >
        {@render face()}
        <span class="mark"><Camera size={14} /></span>
      </button>
    {:else}{@render face()}{/if}
    <div class="grow">
      {#if player.nickname}<p class="nickname">“{player.nickname}”</p>{/if}
      <p class="muted">{player.visits > 0 ? counted(player.visits, "visit") : "No visits yet"}</p>
      {#if tournament && entry}
        <p class="small truncate tonight">{tournament.view.name}</p>
        <Badge tone={entry.status === "busted" ? "neutral" : "info"}>
          {whereText(tournament, entry)}
        </Badge>
      {/if}
    </div>
  </div>
  {#if can("cashier")}
    <div class="row">
      <Button isWide icon={QrCode} onclick={() => sheets.open(CardSheet, { player })}>Card</Button>
      {#if can("floor")}
        <Button isWide icon={Merge} onclick={() => sheets.open(MergeSheet, { player, onsaved })}>
          Merge
        </Button>
        {#if !player.barred}<Button isWide icon={Ban} onclick={bar}>Bar</Button>{/if}
      {/if}
    </div>
  {/if}
</Card>

<style>
  .who {
    gap: var(--s4);
  }
  button {
    position: relative;
    display: flex;
    border-radius: 50%;
  }
  .mark {
    position: absolute;
    right: -2px;
    bottom: -2px;
    display: flex;
    padding: 6px;
    border: 2px solid var(--panel);
    border-radius: 50%;
    background: var(--raised);
  }
  .nickname {
    font-size: var(--text-l);
    font-weight: 600;
  }
  .tonight {
    margin: var(--s1) 0 2px;
  }
</style>
