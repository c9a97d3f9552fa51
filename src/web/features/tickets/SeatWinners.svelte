<script lang="ts">
  import Banknote from "@lucide/svelte/icons/banknote";
  import Ticket from "@lucide/svelte/icons/ticket";
  import { untrack } from "svelte";
  import { followMoney } from "#web/features/drawers/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Badge, Button, Card, ListRow, Loaded, LoadMore, sheets } from "#web/ui/index.ts";
  import TicketSheet from "./TicketSheet.svelte";
  import { statuses } from "./words.ts";

  const PAGE = 12;

  let { tournament }: { tournament: OpenTournament } = $props();
  const wonIn = untrack(() => tournament.id);
  const tickets = followMoney(() => api.all("GET /tickets", { query: { wonIn } }));
  const standing = $derived(
    (tickets.data ?? [])
      .filter(({ status }) => status !== "void")
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
  /** The remainder, and seats that a tie broke up into money. */
  const inCash = $derived(
    (tournament.entries.data ?? [])
      .map(({ id, playerId, name, prize }) => ({
        ...{ id, name },
        amount: prize - (standing.find((ticket) => ticket.playerId === playerId)?.value ?? 0),
      }))
      .filter(({ amount }) => amount > 0),
  );
  let shown = $state(PAGE);
</script>

<Card title="Seat winners" isFlush>
  {#snippet actions()}<Button kind="ghost" href="/tickets">All tickets</Button>{/snippet}
  <Loaded from={tickets}>
    {#each standing.slice(0, shown) as ticket (ticket.id)}
      <ListRow
        icon={Ticket}
        title={ticket.name}
        detail="{tournament.money(ticket.value)} ticket{ticket.target ? ` for ${ticket.target}` : ''}"
        onclick={() => sheets.open(TicketSheet, { ticket, onchange: tickets.reload })}
      >
        <Badge tone={statuses[ticket.status].tone}>{statuses[ticket.status].word}</Badge>
      </ListRow>
    {:else}
      <ListRow title="No seat was won" detail="The pool did not reach a seat's worth." />
    {/each}
    {#if standing.length > shown}<LoadMore onclick={() => (shown = Infinity)} />{/if}
    {#each inCash as { id, name, amount } (id)}
      <ListRow icon={Banknote} title={name} detail="{tournament.money(amount)} in cash" />
    {/each}
  </Loaded>
</Card>
