<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { untrack } from "svelte";
  import type { ReceiptView } from "#contract/receipts.ts";
  import type { SaleView } from "#contract/sales.ts";
  import { paidWith } from "#web/features/desk/index.ts";
  import { receiptKinds, ReceiptSheet } from "#web/features/receipts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, formatTime } from "#web/platform/index.ts";
  import { Badge, Card, Disclosure, ListRow, Loaded, sheets } from "#web/ui/index.ts";
  import SaleSheet from "./SaleSheet.svelte";

  let { tournament, playerId }: { tournament: OpenTournament; playerId: string } = $props();
  const account = untrack(() => tournament).follow(async () => {
    const [sales, receipts] = await Promise.all([
      api.all("GET /tournaments/{id}/sales", { id: tournament.id, query: { playerId } }),
      api.all("GET /receipts", { query: { tournamentId: tournament.id, playerId } }),
    ]);
    return { sales, receipts };
  });

  const receiptOf = (sale: SaleView): ReceiptView | undefined =>
    account.data?.receipts.find(
      ({ actionId, kind }) => actionId === (sale.amendedBy ?? sale.actionId) && kind === sale.kind,
    );

  function detailOf(sale: SaleView): string {
    const receipt = receiptOf(sale);
    return [
      receipt && formatTime(receipt.at, tournament.view.timeZone),
      paidWith(tournament, sale),
      sale.amendedBy && "Amended",
      sale.isOverride && "Override",
    ]
      .filter(Boolean)
      .join(" · ");
  }
</script>

<Loaded from={account}>
  {#snippet children({ sales, receipts })}
    {#if sales.length > 0}
      <Card title="Sales" isFlush>
        {#each sales as sale (sale.id)}
          <ListRow
            title={receiptKinds[sale.kind]}
            detail={detailOf(sale)}
            onclick={() =>
              sheets.open(SaleSheet, { tournament, sale, receiptNumber: receiptOf(sale)?.number })}
          >
            {#if sale.isRefunded}<Badge>Refunded</Badge>{/if}
            <span class={["tabular", { muted: sale.isRefunded }]}>{tournament.money(sale.price.amount)}</span>
            <span class="muted row"><ChevronRight size={16} /></span>
          </ListRow>
        {/each}
      </Card>
    {/if}
    <Disclosure title="Receipts" summary={String(receipts.length)}>
      <Card isFlush>
        {#each receipts as { number, kind, at, amount } (number)}
          <ListRow
            title={receiptKinds[kind]}
            detail="{formatTime(at, tournament.view.timeZone)} · {number}"
            onclick={() => sheets.open(ReceiptSheet, { number })}
          >
            {tournament.money(amount)}
          </ListRow>
        {/each}
      </Card>
    </Disclosure>
  {/snippet}
</Loaded>
