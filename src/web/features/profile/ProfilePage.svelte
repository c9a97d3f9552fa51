<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { checkIn } from "#web/features/desk/index.ts";
  import { ErasedNotice, PrivacyCard, RequestNotice } from "#web/features/erasure/index.ts";
  import { PlayerSeasons } from "#web/features/leagues/index.ts";
  import { current } from "#web/features/tournament/index.ts";
  import { api, can, pagedResource, resource } from "#web/platform/index.ts";
  import { Button, Loaded, Page } from "#web/ui/index.ts";
  import { Statistics } from "#web/ui/results/index.ts";
  import DetailsCard from "./DetailsCard.svelte";
  import FeltProfileCard from "./FeltProfileCard.svelte";
  import HistoryCard from "./HistoryCard.svelte";
  import IdentityCard from "./IdentityCard.svelte";
  import PublicCard from "./PublicCard.svelte";

  let { id }: { id: string } = $props();
  const player = resource(() => api.call("GET /players/{id}", { id }));

  // The list changes when a tournament finishes.
  const statistics = resource(() => {
    void current.listed;
    return api.call("GET /players/{id}/statistics", { id });
  });
  const history = pagedResource((cursor) => {
    void current.listed;
    return api.call("GET /players/{id}/history", { id, query: { cursor, limit: 20 } });
  });

  const mayBuyIn = $derived.by(() => {
    const { tournament } = current;
    if (!tournament?.canSell || !tournament.view.registration.isOpen || !player.data || player.data.barred)
      return false;
    if (player.data.isErased) return false;
    const entries = tournament.entries.data;
    // Someone who has bagged may try another flight.
    const free = ["busted", "merged", ...(tournament.view.format.days ? ["unseated"] : [])];
    return entries?.every(({ playerId, status }) => playerId !== player.data?.id || free.includes(status));
  });

  function onsaved(): void {
    for (const each of [player, statistics, history]) each.reload();
  }
</script>

<Page title={player.data?.name ?? "Player"} back="/directory">
  {#snippet actions()}
    {#if mayBuyIn}
      <Button kind="primary" icon={UserPlus} onclick={() => player.data && checkIn(player.data)}>
        Buy in
      </Button>
    {/if}
  {/snippet}
  <Loaded from={player}>
    {#snippet children(loaded)}
      <div class="profile">
        <div class="stack">
          {#if loaded.isErased}
            <ErasedNotice />
          {:else}
            {#if can("floor")}<RequestNotice player={loaded} {onsaved} />{/if}
            <IdentityCard player={loaded} {onsaved} />
            <FeltProfileCard player={loaded} {onsaved} />
            {#if can("cashier")}<DetailsCard player={loaded} {onsaved} />{/if}
            <PublicCard player={loaded} {onsaved} />
          {/if}
        </div>
        <div class="stack record">
          <Loaded from={statistics}>
            {#snippet children(record)}{#if record.played > 0}<Statistics {record} />{/if}{/snippet}
          </Loaded>
          <PlayerSeasons {id} />
          <HistoryCard {history} />
        </div>
        {#if can("admin") && !loaded.isErased}<PrivacyCard player={loaded} {onsaved} />{/if}
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .profile {
    display: grid;
    align-items: start;
    gap: var(--s3);
  }
  @media (min-width: 1100px) {
    .profile {
      grid-template: auto 1fr / 340px minmax(0, 1fr);
    }
    .record {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
