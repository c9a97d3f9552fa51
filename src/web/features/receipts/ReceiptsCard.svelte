<script lang="ts">
  import Receipt from "@lucide/svelte/icons/receipt";
  import { hasTender, type ReceiptView } from "#contract/receipts.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatTime, pagedResource } from "#web/platform/index.ts";
  import { Card, DataTable, Empty, Loaded, LoadMore, sheets, type Column } from "#web/ui/index.ts";
  import { receiptKinds, tenders } from "./kinds.ts";
  import ReceiptSheet from "./ReceiptSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();

  const receipts = pagedResource((cursor) => {
    void tournament.revision;
    return api.call("GET /receipts", { query: { tournamentId: tournament.id, cursor, limit: 500 } });
  });

  const columns: Column<ReceiptView>[] = [
    { label: "Player", value: (row) => row.playerName },
    { label: "For", value: (row) => receiptKinds[row.kind] },
    { label: "Tender", value: (row) => (hasTender(row) ? tenders[row.tender] : "Ticket"), isWideOnly: true },
    {
      label: "Time",
      value: (row) => row.at,
      text: (row) => formatTime(row.at, tournament.view.timeZone),
      isWideOnly: true,
    },
    { label: "Number", value: (row) => row.number, isWideOnly: true },
    {
      label: "Amount",
      value: (row) => row.amount,
      text: (row) => tournament.money(row.amount),
      isFigure: true,
    },
  ];
</script>

<Card title="Receipts" isFlush>
  <Loaded from={receipts}>
    {#snippet children({ items, nextCursor })}
      <DataTable
        label="Receipts"
        rows={items}
        {columns}
        keyOf={(row) => row.number}
        searchLabel="Find a receipt"
        onopen={({ number }) => sheets.open(ReceiptSheet, { number })}
      >
        {#snippet empty()}<Empty
            icon={Receipt}
            title="No sales yet"
            detail="Each sale gets a numbered receipt."
          />{/snippet}
      </DataTable>
      {#if nextCursor}<LoadMore isBusy={receipts.isLoading} onclick={receipts.loadMore} />{/if}
    {/snippet}
  </Loaded>
</Card>
