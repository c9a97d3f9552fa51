<script lang="ts">
  import type { ReplyOf } from "#contract/index.ts";
  import { undo } from "#web/features/activity/index.ts";
  import { offeringOverride, SaleDone, TenderChoice, type Tender } from "#web/features/desk/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Loaded, Sheet } from "#web/ui/index.ts";
  import { lobbyResource } from "../follow.svelte.ts";
  import Queue from "./Queue.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const detail = lobbyResource(() => api.call("GET /events/{id}", { id: tournament.id }));
  let tender = $state<Tender>("cash");
  let sale = $state.raw<ReplyOf<"POST /tournaments/{id}/entries">>();
  const selling = $derived(
    tournament.canSell ? { price: tournament.money(tournament.settings.buyIn.amount), sell } : undefined,
  );

  function sell(playerId: string): Promise<void> {
    return offeringOverride(async (override) => {
      const body = { playerId, tender, override };
      sale = await api.call("POST /tournaments/{id}/entries", { id: tournament.id, body });
      tender = "cash";
    });
  }

  async function takeBack(actionId: string): Promise<void> {
    await undo(tournament, actionId);
    sale = undefined;
  }
</script>

<Sheet title="Reservations" isTall isFlush>
  {#snippet top()}
    {#if sale}<SaleDone {tournament} {sale} onundo={() => takeBack(sale?.actionId ?? "")} />{/if}
  {/snippet}
  <Loaded from={detail}>
    {#snippet children(event)}<Queue {event} {selling} />{/snippet}
  </Loaded>
  {#snippet footer()}
    {#if selling}<div class="grow"><TenderChoice bind:value={tender} /></div>{/if}
  {/snippet}
</Sheet>
