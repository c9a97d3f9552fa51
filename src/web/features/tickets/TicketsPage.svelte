<script lang="ts">
  import Ticket from "@lucide/svelte/icons/ticket";
  import type { TicketView } from "#contract/tickets.ts";
  import { groupBy, sumOf } from "#domain/lists.ts";
  import { counted, fold } from "#domain/words.ts";
  import { followMoney } from "#web/features/drawers/index.ts";
  import { api, formatDate, formatMoney } from "#web/platform/index.ts";
  import {
    Badge,
    Card,
    DataTable,
    Empty,
    Facts,
    Loaded,
    Page,
    Segmented,
    sheets,
    type Column,
  } from "#web/ui/index.ts";
  import TicketSheet from "./TicketSheet.svelte";
  import { statuses, targetOf } from "./words.ts";

  const tickets = followMoney(() => api.all("GET /tickets"));
  let shown = $state<TicketView["status"]>();

  /** A line for each event that is waiting for its players, and a total for each currency. */
  const outstanding = $derived.by(() => {
    const open = (tickets.data ?? []).filter(({ status }) => status === "open");
    const line = (label: string, some: TicketView[]): { label: string; value: string } => ({
      label,
      value: formatMoney(
        sumOf(some, ({ value }) => value),
        some[0]?.currency,
      ),
    });
    return [...groupBy(open, ({ currency }) => currency.code).values()].flatMap((all) => [
      ...[...groupBy(all, ({ target }) => fold(target)).values()].map((some) =>
        line(`${targetOf(some[0] as TicketView)} × ${some.length}`, some),
      ),
      { ...line(counted(all.length, "open ticket"), all), isTotal: true },
    ]);
  });

  const columns: Column<TicketView>[] = [
    { label: "Player", value: ({ name }) => name },
    { label: "Good for", value: targetOf, isWideOnly: true },
    { label: "Won in", value: ({ wonIn }) => wonIn.name, isWideOnly: true },
    {
      label: "Issued",
      value: (row) => row.issuedAt,
      text: (row) => formatDate(row.issuedAt),
      isWideOnly: true,
    },
    { label: "Used in", value: ({ usedIn }) => usedIn?.name ?? null, isWideOnly: true },
    { label: "Status", value: ({ status }) => statuses[status].word },
    {
      label: "Worth",
      value: ({ value }) => value,
      text: ({ value, currency }) => formatMoney(value, currency),
      isFigure: true,
    },
  ];
</script>

<Page title="Tickets" back="/more">
  <Loaded from={tickets}>
    {#snippet children(all)}
      {#if all.length === 0}
        <Card>
          <Empty
            icon={Ticket}
            title="No tickets yet"
            detail="Each seat won in a satellite is a ticket, which buys its holder in once."
          />
        </Card>
      {:else}
        <Card title="Outstanding">
          {#if outstanding.length > 0}<Facts rows={outstanding} />
          {:else}<p class="muted">No ticket is open.</p>{/if}
        </Card>
        <Card isFlush>
          <DataTable
            label="Tickets"
            rows={all.filter(({ status }) => status === (shown ?? status))}
            {columns}
            keyOf={({ id }) => id}
            searchLabel="Player or event"
            onopen={(ticket) => sheets.open(TicketSheet, { ticket, onchange: tickets.reload })}
          >
            {#snippet filters()}
              <Segmented
                label="Show"
                options={[
                  { value: undefined, label: "All" },
                  { value: "open", label: "Open" },
                  { value: "used", label: "Used" },
                  { value: "cashed", label: "Cashed" },
                ]}
                bind:value={shown}
              />
            {/snippet}
            {#snippet cell(ticket, column, text)}
              {#if column.label === "Status"}
                <Badge tone={statuses[ticket.status].tone}>{text}</Badge>
              {:else if column.label === "Player"}
                {text}
                <span class="muted small narrow-only event">{ticket.usedIn?.name ?? targetOf(ticket)}</span>
              {:else}{text}{/if}
            {/snippet}
            {#snippet empty()}<Empty icon={Ticket} title="No ticket is {shown}" />{/snippet}
          </DataTable>
        </Card>
      {/if}
    {/snippet}
  </Loaded>
</Page>

<style>
  .event {
    display: block;
    font-weight: 400;
  }
</style>
