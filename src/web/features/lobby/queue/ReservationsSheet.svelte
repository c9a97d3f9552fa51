<script lang="ts">
  import type { ReplyOf } from "#contract/index.ts";
  import type { TicketView } from "#contract/tickets.ts";
  import { undo } from "#web/features/activity/index.ts";
  import {
    offeringOverride,
    priceWords,
    SaleDone,
    TenderChoice,
    ticketsGoodFor,
    type Tender,
  } from "#web/features/desk/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Loaded, Sheet, Switch } from "#web/ui/index.ts";
  import { lobbyResource } from "../follow.svelte.ts";
  import Queue from "./Queue.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const detail = lobbyResource(() => api.call("GET /events/{id}", { id: tournament.id }));
  const tickets = lobbyResource(() => ticketsGoodFor(tournament));
  let takesTicket = $state(true);
  let tender = $state<Tender>("cash");
  let sale = $state.raw<ReplyOf<"POST /tournaments/{id}/entries">>();
  const selling = $derived(tournament.canSell ? { priceFor, sell } : undefined);

  const ticketOf = (playerId: string): TicketView | undefined =>
    takesTicket ? tickets.data?.find((ticket) => ticket.playerId === playerId) : undefined;

  function priceFor(playerId: string): string {
    return priceWords(tournament, tournament.settings.buyIn.amount, ticketOf(playerId));
  }

  function sell(playerId: string): Promise<void> {
    const ticketId = ticketOf(playerId)?.id;
    return offeringOverride(async (override) => {
      const body = { playerId, tender, ticketId, override };
      sale = await api.call("POST /tournaments/{id}/entries", { id: tournament.id, body });
      [tender, takesTicket] = ["cash", true];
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
    {#snippet children(event)}<Loaded from={tickets}><Queue {event} {selling} /></Loaded>{/snippet}
  </Loaded>
  {#snippet footer()}
    {#if selling}<div class="grow stack">
        {#if tickets.data?.length}<Switch
            label="Pay with their ticket"
            bind:checked={takesTicket}
          />{/if}<TenderChoice bind:value={tender} />
      </div>{/if}
  {/snippet}
</Sheet>
